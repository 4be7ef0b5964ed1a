/** Every error code, with its status and what it means. */
export const PROBLEMS = {
  'malformed-request': [400, 'The request cannot be read'],
  'validation-failed': [400, 'A field or parameter is not valid'],
  unauthenticated: [401, 'The token is missing or wrong'],
  'not-seated': [403, 'You have no such seat in this game'],
  'not-allowed': [403, 'That is not allowed'],
  banned: [403, 'The player is banned'],
  'not-found': [404, 'There is no such thing, or you may not see it'],
  'method-not-allowed': [405, 'That path does not take that method'],
  'game-not-active': [409, 'The game has not started, or has ended'],
  'stale-seq': [409, 'The game is not at expectedSeq'],
  'not-your-turn': [409, 'It is not your turn'],
  'game-full': [409, 'No seat is open to you'],
  'seat-taken': [409, 'That seat is taken or kept'],
  'already-seated': [409, 'You already have a seat'],
  'color-taken': [409, 'That colour is taken'],
  'identity-taken': [409, 'That identity and that player cannot be linked'],
  'too-large': [413, 'The request is too large'],
  'unsupported-media-type': [415, 'The body is not JSON'],
  'illegal-move': [422, 'The rules forbid that move'],
  'ambiguous-move': [422, 'Several legal moves fit'],
  'idempotency-key-reused': [422, 'The key belongs to a different request'],
  'invalid-record': [422, 'The record is not that of a legal game'],
  'invalid-position': [422, 'No game can reach that position'],
  'rate-limited': [429, 'Too many requests or open streams'],
  internal: [500, 'The server has a fault'],
  unavailable: [503, 'The service is away for the moment'],
} as const;

export type ProblemCode = keyof typeof PROBLEMS;

export interface FieldError {
  pointer?: string;
  parameter?: string;
  detail: string;
}

export interface ProblemExtras {
  errors?: FieldError[];
  seq?: number;
  reason?: string;
  legalMoves?: object[];
  limit?: number;
  accepted?: string[];
  retryAfter?: number;
}

/** An error for the caller. The message is its `detail`. */
export class Problem extends Error {
  constructor(
    readonly code: ProblemCode,
    detail: string,
    readonly extras: ProblemExtras = {},
    readonly status: number = PROBLEMS[code][0],
  ) {
    super(detail);
  }

  toDocument(requestId: string): object {
    const { code, status, message: detail, extras } = this;
    return {
      type: `urn:taba:problem:${code}`,
      title: PROBLEMS[code][1],
      status,
      detail,
      code,
      requestId,
      ...extras,
    };
  }
}

export const validationFailed = (errors: FieldError[]): Problem =>
  new Problem('validation-failed', errors.map((error) => error.detail).join('; '), { errors });

/** `path` is dotted, as in `clock.turnSeconds`. */
export const pointerTo = (path: string): string =>
  `/${path.replaceAll('~', '~0').replaceAll('/', '~1').replaceAll('.', '/')}`;

export const invalidField = (path: string, complaint: string): Problem =>
  validationFailed([{ pointer: pointerTo(path), detail: `${path} ${complaint}` }]);

export const invalidParameter = (parameter: string, complaint: string): Problem =>
  validationFailed([{ parameter, detail: `${parameter} ${complaint}` }]);
