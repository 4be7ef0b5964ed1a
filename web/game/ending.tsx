// What a game that is over offers next.
import type { JSX } from 'preact';
import { api, dataOf } from '../api/client';
import { myId } from '../api/player';
import { type Game, isLive } from '../api/types';
import { useAction, useLoaded, useMyNews, useRefreshMs } from '../common/hooks';
import { Failure } from '../common/notices';
import { say } from '../common/page-language';
import { gameLink, openGame, watchLink } from '../common/routes';
import { mySeatsIn } from '../common/seats';
import { hasBegun } from '../element/session';
import { seek } from './seeking';
import type { Shown } from './shown';

function Next({ label, start }: { label: string; start: () => Promise<Game> }): JSX.Element {
  const action = useAction();
  return (
    <>
      <button class="primary" onClick={() => action.run(() => start().then(openGame))}>
        {label}
      </button>
      <Failure what={say('table.next.failed')} of={action} />
    </>
  );
}

const SPECTATOR_CHECK_MS = 5000;

/** A rematch has the watch code of the game before it. */
async function readRematch(params: Shown['params']): Promise<Game | undefined> {
  const { rematchId: id } = await dataOf(api.GET('/v1/games/{id}', { params }));
  return id ? dataOf(api.GET('/v1/games/{id}', { params: { ...params, path: { id } } })) : undefined;
}

/** A spectator has no stream that tells of an offer. */
function WatchRematch({ params }: Pick<Shown, 'params'>): JSX.Element | undefined {
  const { value: rematch } = useLoaded(() => readRematch(params), [], useRefreshMs(SPECTATOR_CHECK_MS));
  return (
    rematch && (
      <a class="button" href={watchLink(rematch.id, params.query.invite)}>
        {say('table.rematch.watch')}
      </a>
    )
  );
}

function Rematch({ params, label }: Pick<Shown, 'params'> & { label: string }): JSX.Element {
  const { value: rematch } = useLoaded(() => readRematch(params), [useMyNews()]);
  if (rematch && (rematch.status === 'finished' || (isLive(rematch) && mySeatsIn(rematch).length > 0)))
    return (
      <a class="button" href={gameLink(rematch.id)}>
        {say(isLive(rematch) ? 'table.rematch.return' : 'table.rematch.see')}
      </a>
    );
  return (
    <Next
      label={rematch && isLive(rematch) ? say('table.rematch.join') : label}
      start={() => dataOf(api.POST('/v1/games/{id}/rematch', { params }))}
    />
  );
}

/** A game that was aborted while it waited has no replay, so this offers another. */
function Unplayed({ shown }: { shown: Shown }): JSX.Element {
  const { game, frames } = shown.table;
  const invited = game.seats.flatMap(({ reservedFor }) => reservedFor ?? []);
  const isSeated = mySeatsIn(game).length > 0;
  const wasMine = frames.some(({ entry }) => entry?.type === 'join' && myId() && entry.playerId === myId());
  const { ruleset, seats, rated, clock, options, rematchOf } = game;
  const request = { ruleset, seatCount: seats.length, rated, clock: clock ?? undefined, options };
  return (
    <>
      {game.abortedBecause === 'abandoned' && wasMine && game.fromMatchmaking && (
        <Next label={say('table.next.seek')} start={() => seek(request)} />
      )}
      {/* Every offer goes through the game that was played, so that two players' offers meet. */}
      {rematchOf && (isSeated || invited.some((id) => id === myId())) && (
        <Rematch params={{ path: { id: rematchOf }, query: {} }} label={say('table.rematch.offer')} />
      )}
      {!rematchOf && invited.length > 0 && isSeated && (
        <Rematch params={shown.params} label={say('table.next.invite')} />
      )}
      <a class="button" href="#">
        {say('table.next.other')}
      </a>
    </>
  );
}

export function Ending({ shown }: { shown: Shown }): JSX.Element {
  const { table, params } = shown;
  return (
    <div slot="end" class="ending">
      {!hasBegun(table) ? (
        <Unplayed shown={shown} />
      ) : mySeatsIn(table.game).length > 0 ? (
        <Rematch params={params} label={say('table.rematch.offer')} />
      ) : (
        !table.game.imported && <WatchRematch params={params} />
      )}
    </div>
  );
}
