// What a game that is over offers next.
import type { JSX } from 'preact';
import { api, dataOf } from '../api/client';
import { myId } from '../api/player';
import { type Game, isLive } from '../api/types';
import { seek } from '../common/clocks';
import { useAction, useLoaded, useMyNews } from '../common/hooks';
import { Failure } from '../common/notices';
import { say } from '../common/page-language';
import { gameLink, openGame } from '../common/routes';
import { mySeatsIn } from '../common/seats';
import { hasBegun } from '../element/session';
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

function Rematch({ shown: { params }, label }: { shown: Shown; label: string }): JSX.Element {
  const { value: rematch } = useLoaded(async () => {
    const { rematchId: id } = await dataOf(api.GET('/v1/games/{id}', { params }));
    return id ? dataOf(api.GET('/v1/games/{id}', { params: { path: { id } } })) : undefined;
  }, [useMyNews()]);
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
  const wasInvitation = game.seats.some(({ reservedFor }) => reservedFor);
  const wasMine = frames.some(({ entry }) => entry?.type === 'join' && myId() && entry.playerId === myId());
  const { ruleset, seats, rated, clock, options } = game;
  const request = { ruleset, seatCount: seats.length, rated, clock: clock ?? undefined, options };
  return (
    <>
      {game.abortedBecause === 'abandoned' && wasMine && !wasInvitation && (
        <Next label={say('table.next.seek')} start={() => seek(request)} />
      )}
      {wasInvitation && mySeatsIn(game).length > 0 && (
        <Rematch shown={shown} label={say('table.next.invite')} />
      )}
      <a class="button" href="#">
        {say('table.next.other')}
      </a>
    </>
  );
}

export function Ending({ shown }: { shown: Shown }): JSX.Element {
  const { table } = shown;
  return (
    <div slot="end" class="ending">
      {!hasBegun(table) ? (
        <Unplayed shown={shown} />
      ) : (
        mySeatsIn(table.game).length > 0 && <Rematch shown={shown} label={say('table.rematch.offer')} />
      )}
    </div>
  );
}
