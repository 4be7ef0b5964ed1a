import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { api, dataOf } from '../api/client';
import type { Analysis, LegalMove } from '../api/types';
import { useAction } from '../common/hooks';
import { recall, remember } from '../common/storage';
import { moveLabel, percent } from '../common/words';
import type { Session } from './session';

interface Props {
  session: Session;
  mySeats: number[];
  /** What may be sent right now: nothing out of turn, or while a move is being shown. */
  moves: LegalMove[];
}

function useAutoThrow({ session, moves }: Props): [boolean, (isOn: boolean) => void] {
  const [isOn, setOn] = useState(recall('autoThrow') === 'true');
  const mayThrow = moves[0]?.type === 'throw' && !session.state.error;
  useEffect(() => {
    if (isOn && mayThrow && !session.state.isBusy) void session.send({ type: 'throw' });
  }, [isOn, mayThrow, session.state.game.seq]);
  const toggle = (isNowOn: boolean): void => {
    remember('autoThrow', String(isNowOn));
    setOn(isNowOn);
  };
  return [isOn, toggle];
}

export function Controls(props: Props): JSX.Element {
  const { session, mySeats, moves } = props;
  const { game, isBusy } = session.state;
  const [autoThrow, setAutoThrow] = useAutoThrow(props);
  const [hint, setHint] = useState<Analysis & { seq: number }>();
  const asking = useAction();
  const advice = hint?.seq === game.seq ? hint : undefined;
  const askForHint = async (): Promise<void> =>
    setHint({
      ...(await dataOf(api.GET('/v1/games/{id}/analysis', { params: session.params }))),
      seq: game.seq,
    });

  const adviceOn = (move: LegalMove): string | undefined => {
    const rank = advice?.moves.findIndex((rated) => moveLabel(rated.move) === moveLabel(move)) ?? -1;
    return advice && rank >= 0
      ? `${rank === 0 ? 'best, ' : ''}wins ${percent(advice.moves[rank].winProbability)}`
      : undefined;
  };
  const seat = game.turn && mySeats.includes(game.turn.seat) ? game.turn.seat : mySeats[0];
  const isChoice = moves.length > 1;
  // The first button is always there, so that the keyboard's focus stays on it from turn to turn.
  const buttons: LegalMove[] = moves.length > 0 ? moves : [{ type: 'throw' }];

  return (
    <>
      <div class="moves" role="group" aria-label="Your move">
        {buttons.map((move, index) => (
          <button
            key={index}
            class="primary"
            aria-disabled={moves.length === 0}
            onClick={() => moves.length > 0 && !session.state.isBusy && void session.send(move)}
          >
            {isChoice && <b aria-hidden="true">{index + 1}</b>}
            {moveLabel(move)}
            {isChoice && <small>{adviceOn(move)}</small>}
          </button>
        ))}
      </div>
      <div class="row">
        <label class="check">
          <input
            type="checkbox"
            checked={autoThrow}
            onChange={(event) => setAutoThrow(event.currentTarget.checked)}
          />
          Keep throwing until I have a choice
        </label>
        {!game.rated && (
          <button aria-disabled={isBusy} onClick={() => asking.run(askForHint)}>
            Hint
          </button>
        )}
      </div>
      <p class="note" aria-live="polite">
        {asking.error}
        {advice &&
          `${advice.moves.length > 0 ? `Best: ${moveLabel(advice.moves[0].move)}. ` : ''}Your chance of winning is ${percent(advice.winProbability[seat])}.`}
      </p>
    </>
  );
}
