import { TabaError, type TabaErrorCode } from 'taba-client';

const NO_SUCH_THING = 'There is nothing at this link. It may be cut short, or be for a private game.';
const MOVED_ON = 'The game has moved on.';

/** A problem's `detail` is for developers. These are for players. */
const SENTENCES: Partial<Record<TabaErrorCode, string>> = {
  unauthenticated:
    'This server shows that only to its own players. Sign in with a link from the people who run it.',
  banned: 'Your player is banned from this server.',
  'not-found': NO_SUCH_THING,
  'not-seated': 'You have no seat in this game.',
  'not-allowed': 'That is not allowed here, or not any more.',
  'game-not-active': MOVED_ON,
  'stale-seq': MOVED_ON,
  'not-your-turn': 'It is not your turn.',
  'game-full': 'No seat is left for you.',
  'seat-taken': 'That seat is taken.',
  'already-seated': 'You already have a seat.',
  'illegal-move': 'The rules do not allow that move.',
  'rate-limited': 'That was too much at once. Wait a moment, and try again.',
  'no-answer': 'The server did not answer.',
  'nonce-ignored': 'The server left our own random number out of that throw, so it could have chosen it.',
};

function sentenceFor({ code, problem }: TabaError): string {
  if (code !== 'validation-failed') return SENTENCES[code] ?? 'The server had a fault.';
  const fault = problem?.errors?.[0];
  if (fault?.pointer === '/name') return 'A name takes 1 to 50 characters that can be seen.';
  return fault?.parameter ? NO_SUCH_THING : 'The server did not accept those choices.';
}

export function messageOf(error: unknown): string {
  if (error instanceof TabaError) return sentenceFor(error);
  return error instanceof Error ? error.message : String(error);
}
