import type { Problem } from './types.js';

/** The server's codes, and four of the library's own. */
export type TabaErrorCode = Problem['code'] | 'no-answer' | 'unexpected-answer' | 'nonce-ignored' | 'closed';

export class TabaError extends Error {
  override readonly name = 'TabaError';
  /** The HTTP status, if there was an answer. */
  readonly status?: number;
  /** The server's whole problem document, if it sent one. */
  readonly problem?: Problem;

  constructor(
    readonly code: TabaErrorCode,
    message: string,
    details: { status?: number; problem?: Problem; cause?: unknown } = {},
  ) {
    super(message, details);
    this.status = details.status;
    this.problem = details.problem;
  }
}

export const closedError = (): TabaError => new TabaError('closed', 'the client or table was closed');

/** The error for an answer that is not a success. A proxy's own page has no problem document. */
export async function errorFrom(response: Response): Promise<TabaError> {
  const { status } = response;
  const problem = (await response.json().catch(() => undefined)) as Problem | undefined;
  return problem?.code && problem.detail
    ? new TabaError(problem.code, problem.detail, { status, problem })
    : new TabaError('unexpected-answer', `the answer, of status ${status}, is not one of Taba's`, { status });
}

/** True if the request failed for a reason that may pass, so that the same request could succeed later. */
export const isTemporary = ({ code, status = 0 }: TabaError): boolean =>
  code === 'no-answer' || status === 408 || status === 429 || status >= 500;
