import { randomUUID } from 'node:crypto';
import type { RequestHandler } from 'express';
import { Clock } from '../platform/clock';
import { atAnyLevel, type Logger } from '../platform/logger';
import type { Metrics } from '../platform/metrics';
import { UUID_SOURCE } from '../platform/schema/shorthands';
import { type ApiRequest, isOperator } from '../players/caller';

const REQUEST_ID = /^[\w-]{8,64}$/;
const idUnder = (path: string): RegExp => new RegExp(`^/v1/${path}/(${UUID_SOURCE})`, 'i');
const GAME_ID = idUnder('(?:admin/)?games');
const TARGET_ID = idUnder('admin/(?:players|webhooks)');
const READS = ['GET', 'HEAD'];
/** nginx's code for a client that left before its answer. */
const CLIENT_LEFT = 499;
const PROBES = /^\/(health|metrics)/;

/**
 * Gives each request an id, and logs and times it. Only the route's template and ids are logged: the URL as
 * sent may hold a ticket, an invite code or an external id.
 */
export function observeRequests(logger: Logger, metrics: Metrics, clock: Clock): RequestHandler {
  const durations = metrics.histogram(
    'taba_http_request_duration_seconds',
    'Time to answer, by route template and status.',
    ['method', 'route', 'status'],
    [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
  );
  const adminLog = atAnyLevel(logger);
  return (plainRequest, response, next) => {
    const request = plainRequest as ApiRequest;
    const start = performance.now();
    const givenId = request.headers['x-request-id'];
    request.id = typeof givenId === 'string' && REQUEST_ID.test(givenId) ? givenId : randomUUID();
    response.setHeader('X-Request-Id', request.id);
    // Clients count down to deadlines from this, so it must not be the machine's own time.
    response.setHeader('Date', clock.date().toUTCString());
    response.on('close', () => {
      const elapsed = performance.now() - start;
      const template = (request.route as { path: string } | undefined)?.path;
      const labels = {
        method: template ? request.method : 'any',
        route: template ?? 'other',
        status: response.headersSent ? response.statusCode : CLIENT_LEFT,
      };
      durations.observe(labels, elapsed / 1000);
      const details = {
        requestId: request.id,
        adminKey: request.adminKey,
        playerId: isOperator(request.caller) ? undefined : request.caller?.id,
        targetId: TARGET_ID.exec(request.originalUrl)?.[1],
        gameId: GAME_ID.exec(request.originalUrl)?.[1],
        ms: Math.round(elapsed),
      };
      const log = request.adminKey && !READS.includes(request.method) ? adminLog : logger;
      log[PROBES.test(labels.route) ? 'debug' : 'info'](
        details,
        `${request.method} ${labels.route} ${labels.status}`,
      );
    });
    next();
  };
}
