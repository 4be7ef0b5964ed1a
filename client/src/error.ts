import type { Problem } from './types.js';

/** The server's codes, and four of the library's own. */
export type TabaErrorCode = Problem['code'] | 'no-answer' | 'unexpected-answer' | 'nonce-ignored' | 'closed';

export class TabaError extends Error {
  override readonly name = 'TabaError';
  /** The HTTP status, if there was an answer. */
  readonly status?: number;
  /** The server's whole problem document, if it sent one. */
  readonly problem?: Problem;
  /** How many seconds the server, or a proxy, asks you to wait before you try again. */
  readonly retryAfter?: number;

  constructor(
    readonly code: TabaErrorCode,
    message: string,
    details: { status?: number; problem?: Problem; retryAfter?: number; cause?: unknown } = {},
  ) {
    super(message, details);
    this.status = details.status;
    this.problem = details.problem;
    this.retryAfter = details.retryAfter;
  }
}

export const closedError = (): TabaError => new TabaError('closed', 'the client or table was closed');

/** The error for a request for `path` that was redirected to `target`. It leaves out the query, which may hold a code. */
export function movedError(target: string | undefined, path: string, status?: number): TabaError {
  const address = target?.split('?')[0].replace(path.split('?')[0], '') ?? 'another address';
  const message = `the server redirects to ${address}: if Taba is there, give that as url`;
  return new TabaError('unexpected-answer', message, { status });
}

/** The header holds a number of seconds, or a time by the sender's clock. */
function retryAfterIn(headers: Headers): number | undefined {
  const text = headers.get('Retry-After') ?? '';
  if (/^\d+(\.\d+)?$/.test(text)) return Number(text);
  const ms = Date.parse(text) - (Date.parse(headers.get('Date') ?? '') || Date.now());
  return ms > 0 ? ms / 1000 : undefined;
}

/** The error for an answer that is not a success. A proxy's own page has no problem document. */
export async function errorFrom(response: Response): Promise<TabaError> {
  const { status } = response;
  const problem = (await response.json().catch(() => undefined)) as Problem | undefined;
  const retryAfter = problem?.retryAfter ?? retryAfterIn(response.headers);
  return problem?.code && problem.detail
    ? new TabaError(problem.code, problem.detail, { status, problem, retryAfter })
    : new TabaError('unexpected-answer', `the answer, of status ${status}, is not one of Taba's`, {
        status,
        retryAfter,
      });
}

/** True if the request failed for a reason that may pass, so that the same request could succeed later. */
export const isTemporary = ({ code, status = 0 }: TabaError): boolean =>
  code === 'no-answer' || status === 408 || status === 429 || status >= 500;
