import { say } from '../common/page-language';
import { api, dataOf } from './client';
import { myId, player, rememberPlayer } from './player';
import type { Player } from './types';

/** The server says so in the page that it sends. */
const IS_SIGN_UP_CLOSED = document.documentElement.dataset.signUp === 'closed';

export const mayPlay = (): boolean => !IS_SIGN_UP_CLOSED || myId() !== undefined;

function noteName({ id, name }: Player): void {
  if (id === myId()) player.set({ name: name ?? undefined });
}

/** Asks the server for my name. If that fails, the last one stays on screen. */
export function readMyName(): void {
  if (myId()) dataOf(api.GET('/v1/players/me')).then(noteName, () => {});
}

/** Creates this browser's player on first need. It renames the player only if the person has typed a name. */
export async function signIn(typed?: string): Promise<void> {
  if (!myId()) {
    const body = { name: typed?.trim() || say('page.name.guest') };
    rememberPlayer(await dataOf(api.POST('/v1/players', { body })));
  } else if (typed !== undefined) {
    noteName(await dataOf(api.PATCH('/v1/players/me', { body: { name: typed } })));
  }
}
