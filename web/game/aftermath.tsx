import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { api, dataOf } from '../api/client';
import { followMyGames } from '../api/follow';
import type { Game, GameRecord, Review } from '../api/types';
import { useAction, useEventCount, useLoaded } from '../common/hooks';
import { openGame } from '../common/routes';
import { entrySentence, letterOf, moveLabel, percent } from '../common/words';
import { checkDice } from './check-dice';
import type { Session } from './session';

/** A private game's files need the token, which a plain link or image cannot send. */
function useObjectUrl(load: () => Promise<Blob>): string | undefined {
  const { value } = useLoaded(async () => URL.createObjectURL(await load()), []);
  useEffect(() => () => value && URL.revokeObjectURL(value), [value]);
  return value;
}

function Rematch({ session: { params } }: { session: Session }): JSX.Element {
  const news = useEventCount(followMyGames);
  const { value: game } = useLoaded(() => dataOf(api.GET('/v1/games/{id}', { params })), [news]);
  const { run, error } = useAction();
  return (
    <>
      <button
        class="primary"
        onClick={() => run(() => dataOf(api.POST('/v1/games/{id}/rematch', { params })).then(openGame))}
      >
        {game?.rematchId ? 'Join the rematch' : 'Rematch'}
      </button>
      {error && <p role="alert">{error}</p>}
    </>
  );
}

function commentary(
  game: Game,
  record: GameRecord | undefined,
  review: Review | undefined,
  at: number,
): string {
  const [entry, reviewed] = [record?.moves[at - 1], review?.moves[at - 1]];
  if (!entry || !reviewed) return '';
  const { choice, winProbability } = reviewed;
  const verdict =
    choice && choice.grade !== 'best'
      ? ` Graded ${choice.grade}: it lost ${percent(choice.loss)}. Best was: ${moveLabel(choice.best)}.`
      : '';
  return `${entrySentence(game, entry)}${verdict} Chances: ${winProbability.map((chance, seat) => `${letterOf(seat)} ${percent(chance)}`).join(', ')}.`;
}

interface Props {
  session: Session;
  isSeated: boolean;
  at: number;
  onSeek: (at: number) => void;
}

/** What a game offers once it is over. */
export function Aftermath({ session, isSeated, at, onSeek }: Props): JSX.Element {
  const { params, commitment } = session;
  const { game } = session.state;
  const { value: study, error } = useLoaded(async () => {
    const [record, review] = await Promise.all([
      dataOf(api.GET('/v1/games/{id}/record', { params })),
      dataOf(api.GET('/v1/games/{id}/review', { params })),
    ]);
    return { record, review, dice: checkDice(record, commitment) };
  }, []);
  const recordUrl = useObjectUrl(() => dataOf(api.GET('/v1/games/{id}/record', { params, parseAs: 'blob' })));
  return (
    <>
      {isSeated && <Rematch session={session} />}
      <label class="field">
        Replay: entry {at} of {game.seq}
        <input
          type="range"
          min={0}
          max={game.seq}
          value={at}
          onInput={(event) => onSeek(event.currentTarget.valueAsNumber)}
        />
      </label>
      <p class="note commentary" aria-live="polite">
        {commentary(game, study?.record, study?.review, at)}
      </p>
      <p class="note">{error ?? study?.dice}</p>
      <a class="button" href={recordUrl} download={`taba-${game.id}.json`}>
        Download the record
      </a>
    </>
  );
}

export function ReviewGraph({ session: { params } }: { session: Session }): JSX.Element {
  const url = useObjectUrl(() => dataOf(api.GET('/v1/games/{id}/review.svg', { params, parseAs: 'blob' })));
  return (
    <div class="graph">
      {url && <img src={url} alt="Each seat's win chance through the game, with mistakes marked" />}
    </div>
  );
}
