import { randomUUID } from 'node:crypto';
import { maxHeaderSize, STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException, Inject } from '@nestjs/common';
import type { Response } from 'express';
import { isUnavailable } from '../database/errors';
import { Problem, type ProblemCode } from '../errors/problem';
import { codeOf } from '../errors/user-error';
import { LOGGER, type Logger } from '../logger';
import type { TrackedRequest } from '../routing/request';
import { withPlaceholdersNamed } from './placeholders';
import { noRoute } from './wrong-routes';

const PROBLEM_TYPE = 'application/problem+json';

/** Express and its middleware mark the caller's faults with a `status`. */
function statusOf(error: unknown): number {
  if (error instanceof HttpException) return error.getStatus();
  return error instanceof Error && 'status' in error ? Number(error.status) : 500;
}

/** For Nest's own exceptions, which have a status but no code. */
const CODES_BY_STATUS: Record<number, ProblemCode | undefined> = {
  400: 'validation-failed',
  401: 'unauthenticated',
  404: 'not-found',
  413: 'too-large',
  415: 'unsupported-media-type',
  429: 'rate-limited',
  503: 'unavailable',
};

function problemFromHandler(exception: HttpException): Problem {
  const status = exception.getStatus();
  const code = CODES_BY_STATUS[status] ?? (status < 500 ? 'not-allowed' : 'internal');
  return new Problem(code, exception.message, {}, status);
}

/** For HEAD, Express sets `request.route` even where that route takes only POST. */
function reachedHandler(request: TrackedRequest): boolean {
  const route = request.route as { methods: { get?: true } } | undefined;
  return route !== undefined && (request.method !== 'HEAD' || route.methods.get === true);
}

function problemFrom(error: unknown, request: TrackedRequest): Problem {
  if (error instanceof Problem) return withPlaceholdersNamed(error, request);
  if (error instanceof HttpException && reachedHandler(request)) return problemFromHandler(error);
  const status = statusOf(error);
  if (status === 404) return noRoute(request);
  if (status >= 400 && status < 500)
    return new Problem('malformed-request', 'the URL or a header cannot be read: check its encoding');
  if (isUnavailable(error)) {
    const detail =
      'the database is not answering, or takes no writes. A write may or may not have been stored: retry it with the same Idempotency-Key';
    return new Problem('unavailable', detail, { retryAfter: 1 });
  }
  return new Problem('internal', `something went wrong on the server: report request ${request.id}`);
}

/** Answers every error, from any layer, with a problem document. */
@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(@Inject(LOGGER) private readonly logger: Logger) {}

  catch(error: unknown, host: ArgumentsHost): void {
    const request = host.switchToHttp().getRequest<TrackedRequest>();
    const response = host.switchToHttp().getResponse<Response>();
    const problem = problemFrom(error, request);
    if (problem.status >= 500 && problem !== error) {
      this.logger[problem.code === 'internal' ? 'error' : 'warn'](
        { requestId: request.id, err: error },
        'request failed',
      );
    }
    if (response.headersSent) return void response.destroy();

    if (problem.status === 401) response.setHeader('WWW-Authenticate', 'Bearer');
    if (problem.extras.retryAfter) response.setHeader('Retry-After', problem.extras.retryAfter);
    response.status(problem.status).type(PROBLEM_TYPE).json(problem.toDocument(request.id));
  }
}

function protocolProblem(code: string | undefined): Problem {
  if (code === 'HPE_HEADER_OVERFLOW') {
    return new Problem('too-large', `the URL and headers may be ${maxHeaderSize} bytes in all`, {
      limit: maxHeaderSize,
    });
  }
  if (code === 'ERR_HTTP_REQUEST_TIMEOUT')
    return new Problem('malformed-request', 'the request took too long to arrive', {}, 408);
  return new Problem('malformed-request', 'that is not valid HTTP');
}

/** For requests that Node's HTTP parser turns away before any route sees them. */
export function answerProtocolError(error: Error, socket: Socket): void {
  // Browsers open spare connections. An error sent on an unused one would be read as the answer to its first request.
  if (!socket.writable || socket.bytesRead === 0 || codeOf(error) === 'ECONNRESET')
    return void socket.destroy();
  const problem = protocolProblem(codeOf(error));
  const body = JSON.stringify(problem.toDocument(randomUUID()));
  const head = [
    `HTTP/1.1 ${problem.status} ${STATUS_CODES[problem.status]}`,
    `Content-Type: ${PROBLEM_TYPE}`,
    `Content-Length: ${Buffer.byteLength(body)}`,
    'Connection: close',
  ];
  socket.end(`${head.join('\r\n')}\r\n\r\n${body}`, () => socket.destroy());
}
