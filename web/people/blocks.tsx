import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api, dataOf, readPages, type Page } from '../api/client';
import type { BlockedPlayer } from '../api/types';
import { tellNews, useAction, useLoaded } from '../common/hooks';
import { Failure } from '../common/notices';
import { say } from '../common/page-language';
import { PagedList } from '../common/paged-list';
import { profileLink } from '../common/routes';
import { playerName } from '../common/words';

const readBlocks = (cursor?: string): Promise<Page<BlockedPlayer>> =>
  dataOf(api.GET('/v1/players/me/blocks', { params: { query: { cursor } } }));

export async function setBlocked(playerId: string, isBlocked: boolean): Promise<void> {
  const route = '/v1/players/me/blocks/{playerId}';
  const params = { path: { playerId } };
  await (isBlocked ? api.PUT(route, { params }) : api.DELETE(route, { params }));
  // A block declines that player's invitations.
  tellNews();
}

/** The button stays where it is after a press, so that a slip can be undone. */
function BlockButton({ id, wasBlocked }: { id: string; wasBlocked: boolean }): JSX.Element {
  const [isBlocked, setIsBlocked] = useState(wasBlocked);
  const action = useAction();
  const toggle = (): Promise<void> => setBlocked(id, !isBlocked).then(() => setIsBlocked(!isBlocked));
  return (
    <>
      <button onClick={() => action.run(toggle)}>{say(isBlocked ? 'page.unblock' : 'page.block')}</button>
      <Failure of={action} />
    </>
  );
}

/** For another player's profile. */
export function BlockOrUnblock({ id }: { id: string }): JSX.Element {
  const loaded = useLoaded(() => readPages(readBlocks), []);
  if (!loaded.value) return <Failure of={loaded} />;
  return (
    <>
      <BlockButton id={id} wasBlocked={loaded.value.items.some((each) => each.id === id)} />
      <p class="note">{say('page.block.note')}</p>
    </>
  );
}

export const BlockedPlayers = (): JSX.Element => (
  <PagedList title={say('page.block.list')} class="lines blocked" load={readBlocks}>
    {(blocked) => (
      <li key={blocked.id}>
        <a href={profileLink(blocked.id)}>{playerName(blocked)}</a>
        <BlockButton id={blocked.id} wasBlocked />
      </li>
    )}
  </PagedList>
);
