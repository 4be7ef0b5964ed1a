// What answers in the application's place while it cannot serve, as during an upgrade.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { Server } from 'node:http';
import express, { type RequestHandler } from 'express';
import { Problem } from '../platform/errors/problem';
import { commonHeaders } from '../platform/http/headers';
import type { Settings } from '../platform/settings/settings';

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

/** Holds Taba's port. The embedded database blocks the event loop, so on that it answers between statements. */
export async function startStandIn(settings: Settings, port: number, reason: string): Promise<Server> {
  // A connection that stayed open would not reach the application that takes the port over.
  const closeAfterAnswer: RequestHandler = (_request, response, next) => {
    response.setHeader('Connection', 'close');
    next();
  };
  const server = express()
    .set('etag', false)
    .disable('x-powered-by')
    .use(closeAfterAnswer, ...commonHeaders(settings), answerUnavailable(reason))
    .listen(port, settings.host);
  await once(server, 'listening');
  return server;
}
