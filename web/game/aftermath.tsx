import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { api, dataOf } from '../api/client';
import { useAction, useLoaded, useMyNews } from '../common/hooks';
import { Failure } from '../common/notices';
import { openGame } from '../common/routes';
import { checkDice } from './check-dice';
import { Session } from './session';

export function Rematch({ session: { params } }: { session: Session }): JSX.Element {
  const game = useLoaded(() => dataOf(api.GET('/v1/games/{id}', { params })), [useMyNews()]);
  const action = useAction();
  return (
    <>
      <button
        class="primary"
        onClick={() =>
          action.run(() => dataOf(api.POST('/v1/games/{id}/rematch', { params })).then(openGame))
        }
      >
        {game.value?.rematchId ? 'Join the rematch' : 'Rematch'}
      </button>
      <Failure what="There is no rematch." of={action} />
    </>
  );
}

/** The game's record, and what this browser makes of its dice. */
export function RecordCheck({ session }: { session: Session }): JSX.Element {
  const { params, ruleset, commitment } = session;
  // A private game's record needs the token, which a plain link cannot send.
  const loaded = useLoaded(async () => {
    const { data: record, response } = await api.GET('/v1/games/{id}/record', { params });
    return {
      url: URL.createObjectURL(await response.blob()),
      ...checkDice(record, session.state.frames, ruleset, commitment),
    };
  }, []);
  const { value } = loaded;
  useEffect(() => () => value && URL.revokeObjectURL(value.url), [value]);
  if (!value) return <Failure what="The dice have not been checked." of={loaded} />;
  return (
    <>
      <p class={`dice-check ${value.verdict}`} role={value.verdict === 'failed' ? 'alert' : undefined}>
        {value.text}
      </p>
      <a class="button" href={value.url} download={`taba-${params.path.id}.json`}>
        Download the record
      </a>
    </>
  );
}
