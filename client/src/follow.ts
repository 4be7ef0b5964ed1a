// Follows a stream of Server-Sent Events. It reads them with fetch: Node 20 has no EventSource, and fetch can send the
// token in a header, so no ticket is needed.
import { createParser } from 'eventsource-parser';
import { isTimeout } from './connection.js';
import { isTemporary, TabaError } from './error.js';
import { type Caller, headersOf, pathOf, type Values } from './requests.js';
import type { Scope } from './scope.js';

const HEARTBEAT_GRACE_MS = 500;

export interface Feed<Data> {
  route: string;
  /** Asked at each opening, so that the stream resumes where it broke off. */
  params: () => { path?: Values; query: Values };
  canStream?: () => boolean;
  onEvent: (data: Data, id: string | undefined) => void;
  /** Runs whenever there is no stream. If the server refuses it, the following ends with that error. */
  poll: () => Promise<unknown>;
}

/** Listens until the stream ends or fails. True if it had opened. */
async function listen<Data>(caller: Caller, feed: Feed<Data>, scope: Scope): Promise<boolean> {
  const { connection } = caller;
  const { heartbeatSeconds, timeoutMs } = connection.timings;
  const { path, query } = feed.params();
  const scopes = [scope, connection.interruption];
  const decoder = new TextDecoder();
  const parser = createParser({
    onEvent: ({ event, data, id }) => event || scope.isClosed || feed.onEvent(JSON.parse(data) as Data, id),
  });
  let hasOpened = false;
  try {
    await connection.transfer(
      pathOf({ route: feed.route, params: { path, query: { ...query, heartbeat: heartbeatSeconds } } }),
      { headers: headersOf(caller.token(), caller.actAs), cache: 'no-store' },
      {
        scopes,
        timeoutMs,
        silenceMs: 2 * heartbeatSeconds * 1000 + HEARTBEAT_GRACE_MS,
        onResponse: ({ status }) => (hasOpened = status === 200) && connection.setState('live'),
        onChunk: (chunk) => hasOpened && parser.feed(decoder.decode(chunk, { stream: true })),
      },
    );
  } catch (error) {
    if (scopes.some(({ isClosed }) => isClosed)) return hasOpened;
    if (hasOpened) connection.setState('reconnecting');
    if (isTimeout(error)) await connection.check(error, scope);
  }
  return hasOpened;
}

/** Keeps a stream open until the scope closes, and polls while it has none. Rejects if the server refuses the poll. */
export async function follow<Data>(caller: Caller, feed: Feed<Data>, scope: Scope): Promise<void> {
  const { retryDelayMs, pollMs } = caller.connection.timings;
  while (!scope.isClosed) {
    const hadStream = (feed.canStream?.() ?? true) && (await listen(caller, feed, scope));
    try {
      if (!scope.isClosed) await feed.poll();
    } catch (error) {
      if (!scope.isClosed && !(error instanceof TabaError && isTemporary(error))) throw error;
    }
    await caller.connection.pause(hadStream ? retryDelayMs : pollMs, scope);
  }
}
