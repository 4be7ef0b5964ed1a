import type { IncomingMessage, RequestListener, Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { Settings } from '../settings/settings';
import { answerProtocolError } from './problem.filter';
import { addressKey } from './rate-limits';

/** The longest that a request may take to arrive, or that a client may go without reading its answer. */
const TIMEOUT_MS = 30_000;
const MAX_PIPELINED = 100;

const UNANSWERED = Symbol('unanswered');
type Connection = Socket & { [UNANSWERED]?: number };

/**
 * Node starts every pipelined request at once, and never tells the later ones if the client leaves. Here each waits
 * until the previous answer has been sent, so a connection costs at most one answer's memory and one open file.
 */
export const oneAtATime =
  (handle: RequestListener): RequestListener =>
  (request: IncomingMessage, response: ServerResponse) => {
    const connection: Connection = request.socket;
    const unanswered = (connection[UNANSWERED] = (connection[UNANSWERED] ?? 0) + 1);
    if (unanswered > MAX_PIPELINED) return void connection.destroy();
    response.once('finish', () => (connection[UNANSWERED] = (connection[UNANSWERED] ?? 1) - 1));
    if (response.socket) return void handle(request, response);
    response.once('socket', () => setImmediate(() => connection.destroyed || handle(request, response)));
  };

function capByAddress(server: Server, most: number): void {
  const counts = new Map<string, number>();
  server.on('connection', (connection: Socket) => {
    const address = addressKey(connection.remoteAddress);
    const count = counts.get(address) ?? 0;
    if (count >= most) return void connection.destroy();
    counts.set(address, count + 1);
    connection.once('close', () => {
      const left = (counts.get(address) ?? 1) - 1;
      if (left > 0) counts.set(address, left);
      else counts.delete(address);
    });
  });
}

export function boundConnections(server: Server, settings: Settings): void {
  const { trustProxy, connectionsPerAddress, keepAliveSeconds } = settings;
  server.requestTimeout = server.headersTimeout = TIMEOUT_MS;
  // It must be longer than a proxy's own, or the proxy may reuse a connection that we are closing.
  server.keepAliveTimeout = keepAliveSeconds * 1000;
  // A stream or a long poll may be idle, as long as the client has read all that was sent.
  server.setTimeout(TIMEOUT_MS, (connection: Connection) => {
    if (!connection[UNANSWERED] || connection.writableLength > 0) connection.destroy();
  });
  server.on('clientError', answerProtocolError);
  // Behind a proxy all connections come from one address, so a cap would be wrong.
  if (trustProxy === 0 && connectionsPerAddress > 0) capByAddress(server, connectionsPerAddress);
}
