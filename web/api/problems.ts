import { TabaError, type TabaErrorCode } from 'taba-client';
import type { MessageKey } from '../common/language';
import { say } from '../common/page-language';
import { isRefusal } from '../element/problems';

/** A failure that the page itself has found, with what to tell the player. */
export class Refusal extends Error {
  constructor(readonly key: MessageKey) {
    super(key);
  }
}

/** A problem's `detail` is for developers, and in English. These are for players. */
const MESSAGES: Partial<Record<TabaErrorCode, MessageKey>> = {
  unauthenticated: 'page.problem.unauthenticated',
  banned: 'page.problem.banned',
  'not-found': 'page.problem.not-found',
  'not-seated': 'page.problem.not-seated',
  'not-allowed': 'page.problem.not-allowed',
  'game-not-active': 'page.problem.moved-on',
  'stale-seq': 'page.problem.moved-on',
  'game-full': 'page.problem.game-full',
  'seat-taken': 'page.problem.seat-taken',
  'already-seated': 'page.problem.already-seated',
  'rate-limited': 'page.problem.rate-limited',
  'no-answer': 'page.problem.no-answer',
};

function keyFor({ code, problem }: TabaError): MessageKey {
  if (code !== 'validation-failed') return MESSAGES[code] ?? 'page.problem.fault';
  const fault = problem?.errors?.[0];
  if (fault?.pointer === '/name') return 'page.problem.name';
  return fault?.parameter ? 'page.problem.not-found' : 'page.problem.choices';
}

function messageOf(error: unknown): string {
  if (error instanceof TabaError) return say(keyFor(error));
  if (error instanceof Refusal) return say(error.key);
  console.error(error);
  return say('page.problem.unknown');
}

/** What to tell the player, and whether trying again cannot help. */
export const failureOf = (error: unknown): { error: string; isFinal: boolean } => ({
  error: messageOf(error),
  isFinal: error instanceof Refusal || isRefusal(error),
});
