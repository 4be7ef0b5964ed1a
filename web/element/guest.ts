// What a visitor's browser remembers between visits: one guest for each server, and the game of each offer.
import type { Taba } from 'taba-client';
import { recall, remember } from '../common/storage';
import { codeOf, SignUpClosed } from './problems';

export interface SavedGame {
  id: string;
  /** The guest's. A token that the page gave is never stored. */
  token?: string;
}

export function recallGame(key: string): SavedGame | undefined {
  const [id, token] = recall(`game ${key}`)?.split(' ') ?? [];
  return id ? { id, token: token || undefined } : undefined;
}

export const rememberGame = (key: string, game: SavedGame | undefined): void =>
  remember(`game ${key}`, game && `${game.id} ${game.token ?? ''}`);

async function isKnown(taba: Taba, signal: AbortSignal): Promise<boolean> {
  try {
    return Boolean(taba.token && (await taba.api.GET('/v1/players/me', { signal })));
  } catch (error) {
    if (codeOf(error) === 'unauthenticated') return false;
    throw error;
  }
}

/** Gives the client the token of this browser's guest, whom it creates if the server knows none. */
export async function signInAsGuest(taba: Taba, name: string, signal: AbortSignal): Promise<void> {
  const key = `guest ${taba.url}`;
  taba.token ??= recall(key);
  if (await isKnown(taba, signal)) return;
  taba.token = undefined;
  try {
    taba.token = (await taba.api.POST('/v1/players', { body: { name }, signal })).data.token;
  } catch (error) {
    if (codeOf(error) !== 'not-allowed' && codeOf(error) !== 'unauthenticated') throw error;
    throw new SignUpClosed('this server takes no guests: set the "token" property to a player\'s token');
  }
  remember(key, taba.token);
}
