import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Analysis, Choice, Frame } from '../api/types';
import { useSurroundings } from './host';
import { useLoading } from './loading';
import { Failure } from './notices';
import { AskFirst } from './question';
import type { Session } from './session';
import type { Turn } from './turn';
import { isSameMove, numberIn } from './words';

interface Props {
  session: Session;
  frame: Frame;
  turn: Turn;
}

/** It never moves or becomes another button, so that it can keep the keyboard's focus, and a stray tap plays no choice. */
export function Throw({ frame, turn }: Props): JSX.Element {
  const { say } = useSurroundings();
  const mayThrow = turn.mayAct && frame.choices.length === 0;
  return (
    <button
      class="primary"
      part="button throw"
      aria-disabled={!mayThrow}
      onClick={() => mayThrow && turn.act({ type: 'throw' })}
    >
      {say('element.throw')}
    </button>
  );
}

export function Choices({ session: { table, settings }, frame, turn }: Props): JSX.Element {
  const { host, taba, language, say } = useSurroundings();
  const [wantsHint, setWantsHint] = useState(false);
  const params = { path: { id: table.id }, query: { invite: settings.invite, at: frame.seq } };
  const hint = useLoading(
    async (signal): Promise<Analysis | undefined> =>
      wantsHint ? (await taba.api.GET('/v1/games/{id}/analysis', { params, signal })).data : undefined,
    [wantsHint],
  );
  const adviceOn = ({ move }: Choice): string | undefined => {
    const rated = hint.value?.moves.find((each) => isSameMove(each.move, move));
    if (!rated) return undefined;
    const chance = numberIn(language, rated.winProbability, { style: 'percent', minimumFractionDigits: 1 });
    return say('element.advice', { isBest: rated === hint.value?.moves[0], chance });
  };
  const reasonFor = ({ reason }: Choice): string | undefined =>
    table.ruleset.reasons.find(({ code }) => code === reason)?.text;
  return (
    <div class="moves" role="group" aria-label={say('element.choices')} aria-live="polite">
      {frame.choices.map((choice, index) => (
        <button
          class="primary"
          part="button choice"
          aria-disabled={!turn.mayAct}
          aria-keyshortcuts={String(index + 1)}
          onClick={() => turn.act(choice.move)}
        >
          <b aria-hidden="true">{index + 1}</b>
          <span>
            {choice.label} {choice.reason && <small>{reasonFor(choice)}</small>}
            {hint.value && <small class="advice">{adviceOn(choice)}</small>}
          </span>
        </button>
      ))}
      {table.ruleset.hasSolver && !table.game.rated && (
        <button part="button hint" aria-disabled={wantsHint} onClick={() => setWantsHint(true)}>
          {say(wantsHint && !hint.value && !hint.error ? 'element.thinking' : 'element.hint')}
        </button>
      )}
      {hint.error && <Failure host={host} language={language} error={hint.error} retry={hint.retry} />}
    </div>
  );
}

export function KeepThrowing({ session, frame, turn }: Props): JSX.Element {
  const { say } = useSurroundings();
  const { autoThrow, mayAct, seat = 0 } = turn;
  return (
    <div class="auto-throw" part="auto-throw">
      <label>
        <input
          type="checkbox"
          checked={autoThrow === 'on' || autoThrow === 'paused'}
          aria-disabled={!mayAct}
          aria-describedby="auto-throw-note"
          onClick={(event) =>
            mayAct ? turn.setAutoThrow(event.currentTarget.checked) : event.preventDefault()
          }
        />
        <span>
          {session.mySeats.length > 1
            ? say('element.auto-throw.for', { name: frame.names[seat] })
            : say('element.auto-throw.label')}
        </span>
      </label>
      <small id="auto-throw-note">{say('element.auto-throw.note', { state: autoThrow })}</small>
    </div>
  );
}

export function Resign({ session, frame, seat }: Omit<Props, 'turn'> & { seat: number }): JSX.Element {
  const { say } = useSurroundings();
  const values = { isShared: session.mySeats.length > 1, name: frame.names[seat] };
  return (
    <AskFirst
      part="button resign"
      label={say('element.resign.label', values)}
      question={say('element.resign.confirm', values)}
      say={say}
      onSure={() => void session.send({ type: 'resign', seat })}
    />
  );
}
