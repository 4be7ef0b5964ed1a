import type { JSX } from 'preact';
import type { Frame, Game, Seat } from '../api/types';
import { Bead } from './bead';
import { Reserve } from './countdown';
import { useSurroundings } from './host';
import { emptySeatName, numberIn } from './words';

const MAX_DRAWN_COUNTERS = 20;

interface Props {
  game: Game;
  frame: Frame;
  /** The seat to call "you". */
  me?: number;
  isOver: boolean;
  online: Map<string, boolean>;
}

export const SeatBead = ({
  game,
  frame,
  seat,
}: Pick<Props, 'game' | 'frame'> & { seat: number }): JSX.Element => (
  <svg class="seat-bead" viewBox="-15 -16 30 30" aria-hidden="true">
    <Bead seat={game.seats[seat]} look={frame.pieces.find((piece) => piece.seat === seat)?.look} />
  </svg>
);

function SeatRow({ game, frame, me, isOver, online, seat }: Props & { seat: Seat }): JSX.Element {
  const { language, say } = useSurroundings();
  const number = seat.seat;
  const name = frame.names[number];
  const place = frame.result?.standings.find((each) => each.seat === number)?.place;
  const outcome = frame.outcomes[number]?.replace('timed-out', 'timeout') ?? 'none';
  const fate = place ? say('element.seat.place', { place, outcome }) : say('element.seat.out', { outcome });
  const change = isOver && game.ratingChanges?.find((each) => each.seat === number);
  const isOnline = online.get(seat.player?.id ?? '');
  return (
    <li part="seat" aria-current={frame.turn?.seat === number}>
      <SeatBead game={game} frame={frame} seat={number} />
      <div>
        <p>
          <bdi>{name ?? emptySeatName(say, seat)}</bdi>
          {name !== null && me === number && <small class="tag">{say('element.seat.you')}</small>}
          {isOnline !== undefined && (
            <small class={isOnline ? 'tag presence online' : 'tag presence'} part="presence">
              {say('element.seat.presence', { isOnline })}
            </small>
          )}
          {seat.until && frame.playing[number] && !isOver && (
            <small class="tag">{say('element.seat.auto')}</small>
          )}
          {frame.playing[number] && <Reserve game={game} seat={seat} />}
          {fate && <span class="place">{fate}</span>}
        </p>
        <small class="caption">
          {frame.captions[number]}{' '}
          {Array.from({ length: Math.min(frame.counters[number], MAX_DRAWN_COUNTERS) }, () => (
            <i class="taba" />
          ))}
        </small>
        {change && (
          <small class="rating">
            {say('element.seat.rating', {
              points: change.after.points,
              change: numberIn(language, change.after.points - change.before.points, {
                signDisplay: 'always',
              }),
            })}
          </small>
        )}
      </div>
      <slot name={`seat-${number}`} />
    </li>
  );
}

export const SeatsView = (props: Props): JSX.Element => (
  <ul class="seats" part="seats" aria-label={useSurroundings().say('element.seats')}>
    {props.game.seats.map((seat) => (
      <SeatRow {...props} seat={seat} />
    ))}
  </ul>
);
