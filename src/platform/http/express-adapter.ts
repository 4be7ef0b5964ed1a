import { createServer, IncomingMessage, type RequestListener, ServerResponse } from 'node:http';
import { ExpressAdapter } from '@nestjs/platform-express';
import type { Express, Response as ExpressResponse } from 'express';
import { oneAtATime } from './connections';

/** By default Node looks for overdue requests only every 30 s, which could double their time limit. */
const TIMEOUT_CHECK_MS = 2000;

/**
 * Starts together all the requests that arrive in one pass of the event loop. Each stage of handling then runs for all
 * of them in a row, while its code is in the processor's cache, and their moves reach the database in one batch.
 */
function startTogether(handle: RequestListener): RequestListener {
  const arrived: Parameters<RequestListener>[] = [];
  const start = (): void =>
    arrived.splice(0).forEach(([request, response]) => void handle(request, response));
  return (request, response) => void (arrived.push([request, response]) === 1 && setImmediate(start));
}

/**
 * Express changes the prototype of every request and response, after which V8 handles them slowly everywhere, even in
 * Node's own HTTP code. This adapter creates them with that prototype, so the change does nothing.
 */
export class StablePrototypeAdapter extends ExpressAdapter {
  override initHttpServer(): void {
    const app = this.getInstance<Express>();
    class Request extends IncomingMessage {}
    class Response extends ServerResponse<Request> {}
    app.request = Object.setPrototypeOf(Request.prototype, app.request) as Express['request'];
    app.response = Object.setPrototypeOf(Response.prototype, app.response) as Express['response'];
    this.setHttpServer(
      createServer(
        {
          IncomingMessage: Request,
          ServerResponse: Response as typeof ServerResponse,
          connectionsCheckingInterval: TIMEOUT_CHECK_MS,
        },
        oneAtATime(startTogether(app)),
      ),
    );
  }

  /** Sends a POST's JSON directly. What Express would add is for caches and HEAD, and would cost every move. */
  override reply(response: ExpressResponse, body: unknown, statusCode?: number): unknown {
    if (
      response.req.method !== 'POST' ||
      body?.constructor !== Object ||
      statusCode ||
      response.hasHeader('Content-Type')
    )
      return super.reply(response, body, statusCode);
    return response.setHeader('Content-Type', 'application/json; charset=utf-8').end(JSON.stringify(body));
  }
}
