// A failure has two readers: the visitor gets a plain message, and the developer gets the cause in the console.
import type { TabaError, TabaErrorCode } from 'taba-client';
import type { MessageKey } from '../common/language';
import type { Host } from './host';
import { SetupError } from './settings';

/** The server lets no guest sign up. */
export class SignUpClosed extends Error {}

/** Not `instanceof`, because the page's client may come from another copy of the library. */
export const codeOf = (error: unknown): TabaErrorCode | undefined => (error as Partial<TabaError>).code;

/** The server has said no, and would say it again. */
export const isRefusal = (error: unknown): boolean =>
  [400, 403, 404, 409].includes((error as Partial<TabaError>).status ?? 0);

const NOTICES: Partial<Record<TabaErrorCode, MessageKey>> = {
  'no-answer': 'element.notice.unreachable',
  'unexpected-answer': 'element.notice.unreachable',
  'not-found': 'element.notice.not-found',
  // The id or the code is malformed, as in a link that was cut short.
  'validation-failed': 'element.notice.not-found',
  unauthenticated: 'element.notice.members-only',
  banned: 'element.notice.not-allowed',
  'not-allowed': 'element.notice.not-allowed',
  'not-seated': 'element.notice.not-allowed',
  'rate-limited': 'element.notice.busy',
  'nonce-ignored': 'element.notice.nonce-ignored',
};

export function noticeFor(error: Error): MessageKey {
  if (error instanceof SetupError) return 'element.notice.setup';
  if (error instanceof SignUpClosed) return 'element.notice.members-only';
  const code = codeOf(error);
  return (code && NOTICES[code]) ?? 'element.notice.fault';
}

const ADVICE: Partial<Record<TabaErrorCode, string>> = {
  'no-answer': 'Check "server", the server\'s CORS_ORIGINS, and the connect-src of this page\'s policy.',
  'unexpected-answer': 'Check "server".',
  'not-found': 'Check "game". A private game also needs "invite", or the token of one of its players.',
  unauthenticated: 'Set the "token" property to a valid token of a player.',
};

export function logCause({ element }: Host, error: Error): void {
  const code = codeOf(error);
  const cause = code ? `${error.message} (${code}). ${ADVICE[code] ?? ''}` : error.message;
  console.error(`<taba-game>: ${cause.trim()}`, element);
}
