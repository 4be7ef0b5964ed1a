import type { RequestHandler } from 'express';
import { randomUUID } from 'node:crypto';
import { Problem } from '../platform/errors/problem';

export const UPGRADING = 'the database is being upgraded';
export const OUTDATED = 'this instance is older than its database, and must be replaced by the newer release';

const LIVE = /^\/health\/live\/?$/i;
const RETRY_SECONDS = 2;

/** Answers every request with 503, except `/health/live`, since a restart would not help. */
export const answerUnavailable =
  (reason: string): RequestHandler =>
  (request, response) => {
    if (LIVE.test(request.path)) return void response.json({ status: 'ok' });
    const requestId = response.get('X-Request-Id') ?? randomUUID();
    response
      .status(503)
      .set({ 'Retry-After': RETRY_SECONDS, 'X-Request-Id': requestId })
      .type('application/problem+json')
      .json(new Problem('unavailable', reason, { retryAfter: RETRY_SECONDS }).toDocument(requestId));
  };
