// A picture link's id says what it shows and until when, and ends with a signature of that:
//
//   GAME_ID.AT.LANG.EXPIRY.SIGNATURE
//
// The signature is made with a secret in the game's row. So every instance can check it, and it dies with the game.
import { createHmac } from 'node:crypto';
import { invalidParameter } from '../../platform/errors/problem';
import { UUID_SOURCE } from '../../platform/schema/shorthands';

export const LINK_ID = new RegExp(`^${UUID_SOURCE}\\.\\d+\\.[\\w-]+\\.\\d+\\.[0-9a-f]{32}$`);

export interface Link {
  gameId: string;
  at: number;
  lang: string;
  /** In milliseconds since 1970. */
  expiry: number;
}

export interface SignedLink extends Link {
  id: string;
}

export function signedId({ gameId, at, lang, expiry }: Link, secret: string): string {
  const claim = [gameId, at, lang, expiry].join('.');
  // In hex, because Markdown in a chat message takes underscores for emphasis.
  return `${claim}.${createHmac('sha256', secret).update(claim).digest('hex').slice(0, 32)}`;
}

/** What an id claims. Its signature is not checked yet. */
export function claimedBy(id: string): SignedLink {
  if (!LINK_ID.test(id))
    throw invalidParameter('id', 'is not that of a picture link: it may have been cut short');
  const [gameId, at, lang, expiry] = id.split('.');
  return { id, gameId, at: Number(at), lang, expiry: Number(expiry) };
}
