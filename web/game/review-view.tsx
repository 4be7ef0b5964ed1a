import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Frame, Review } from '../api/types';
import { say } from '../common/page-language';
import { mySeatsIn } from '../common/seats';
import { percent } from '../common/words';
import type { TabaGameElement } from '../element/public';
import { withSeatNames } from '../element/seat-names';
import { isSameMove, letterOf } from '../element/words';
import type { Shown } from './shown';

const COSTLIEST = 5;
const [WIDTH, HEIGHT] = [360, 120];
const DASHES = ['', '6 3', '2 3', '9 3 2 3'];

/** By frame, the best move, where the choice made from that frame was another. */
export const betterMovesIn = (review: Review | undefined): TabaGameElement['betterMoves'] =>
  review &&
  Object.fromEntries(
    review.moves.flatMap(({ seq, choice }) =>
      choice && choice.grade !== 'best' ? [[seq - 1, choice.best]] : [],
    ),
  );

interface Props {
  shown: Shown;
  review: Review;
  onSeek: (seq: number) => void;
}

function WinGraph({ shown: { table, frame }, review: { moves }, onSeek }: Props): JSX.Element {
  const xOf = (seq: number): number => (seq / moves.length) * WIDTH;
  const seekTo = ({ clientX, currentTarget }: JSX.TargetedMouseEvent<SVGSVGElement>): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    onSeek(Math.round(((clientX - left) / width) * moves.length));
  };
  const lines = useMemo(
    () =>
      table.game.seats.map(({ seat, color }) => {
        const points = moves
          .map(
            ({ seq, winProbability }) =>
              `${xOf(seq).toFixed(1)},${(4 + (1 - winProbability[seat]) * (HEIGHT - 8)).toFixed(1)}`,
          )
          .join(' ');
        return (
          <polyline data-color={color} points={points} stroke-dasharray={DASHES[seat % DASHES.length]} />
        );
      }),
    [moves],
  );
  return (
    <svg
      class="graph"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={say('table.review.graph')}
      onClick={seekTo}
    >
      <path class="even" d={`M0 ${HEIGHT / 2}H${WIDTH}`} />
      {lines}
      <path class="now" d={`M${xOf(frame.seq)} 0V${HEIGHT}`} />
    </svg>
  );
}

function Costliest({ shown: { table, frame }, review, onSeek }: Props): JSX.Element {
  const { game, frames } = table;
  const mySeats = mySeatsIn(game);
  const labelOf = (move: object, { choices }: Frame): string =>
    choices.find((choice) => isSameMove(choice.move, move))?.label ?? '';
  const slips = review.moves
    .flatMap(({ seq, seat, choice }) =>
      choice && seat !== null && choice.grade !== 'best' ? { ...choice, seat, from: frames[seq - 1] } : [],
    )
    // The clock plays at random, which is nobody's mistake.
    .filter(({ from }) => frames[from.seq + 1].entry?.by !== 'clock')
    .filter(({ seat }) => mySeats.length === 0 || mySeats.includes(seat))
    .sort((a, b) => b.loss - a.loss)
    .slice(0, COSTLIEST);
  return (
    <>
      <h3>{say('table.review.costliest', { isMine: mySeats.length > 0 })}</h3>
      {slips.length === 0 && <p class="note">{say('table.review.no-slips')}</p>}
      <ol class="slips">
        {slips.map(({ seat, from, played, best, loss, grade }) => (
          <li>
            <button aria-current={from === frame} onClick={() => onSeek(from.seq)}>
              <span>
                {say('table.review.slip', {
                  isNamed: mySeats.length !== 1,
                  name: withSeatNames(game, from).names[seat],
                  move: labelOf(played, from),
                })}
                <small class="better">{say('table.review.better', { move: labelOf(best, from) })}</small>
              </span>
              <small>{say('table.review.loss', { grade, loss: percent(loss) })}</small>
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}

export function ReviewView(props: Props): JSX.Element {
  const { table, frame } = props.shown;
  const chances = props.review.moves[Math.max(0, frame.seq - 1)]?.winProbability ?? [];
  return (
    <section class="card">
      <h2>{say('table.review.title')}</h2>
      <WinGraph {...props} />
      <p class="note chances">
        {chances.map((chance, seat) => (
          <span data-color={table.game.seats[seat].color}>
            <i />
            <bdi>{letterOf(seat)}</bdi> {percent(chance)}
          </span>
        ))}
      </p>
      <p class="note">{say('table.review.tap')}</p>
      <Costliest {...props} />
    </section>
  );
}
