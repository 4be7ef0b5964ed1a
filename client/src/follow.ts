// Follows a stream of Server-Sent Events. It reads them with fetch: Node 20 has no EventSource, and fetch can send the
// token in a header, so no ticket is needed.
import { createParser } from 'eventsource-parser';
import { isTimeout } from './connection.js';
import { isTemporary, TabaError } from './error.js';
import { Listeners } from './listeners.js';
import { type Caller, headersOf, pathOf, type Values } from './requests.js';
import { Scope } from './scope.js';

const HEARTBEAT_GRACE_MS = 500;

// A browser keeps a page that was left, for its Back button. Its streams would go on holding the few connections.
const page = { isLeft: false, changes: new Listeners() };
for (const type of ['pagehide', 'pageshow'])
  globalThis.addEventListener?.(type, () => {
    if (page.isLeft === (type === 'pagehide')) return;
    page.isLeft = !page.isLeft;
    page.changes.notify();
  });

export interface Feed<Data> {
  route: string;
  /** Asked at each opening, so that the stream resumes where it broke off. */
  params: () => { path?: Values; query: Values };
  canStream?: () => boolean;
  /** False ends the stream, so that `poll` runs. */
  onEvent: (data: Data, id: string | undefined) => boolean;
  /** Stands in for the stream where `fetch` cannot read one. It resolves when there may be news. */
  longPoll?: (scope: Scope) => Promise<unknown>;
  /** Runs whenever there is no stream. If the server refuses it, the following ends with that error. */
  poll: () => Promise<unknown>;
}

/** Listens until the stream ends or fails. True if it had opened. */
async function listen<Data>(caller: Caller, feed: Feed<Data>, scope: Scope): Promise<boolean> {
  const { connection } = caller;
  const { heartbeatSeconds, timeoutMs } = connection.timings;
  const { path, query } = feed.params();
  const decoder = new TextDecoder();
  const parser = createParser({
    onEvent: ({ event, data, id }) =>
      event || scope.isClosed || feed.onEvent(JSON.parse(data) as Data, id) || scope.close(),
  });
  let hasOpened = false;
  try {
    await connection.transfer(
      pathOf({ route: feed.route, params: { path, query: { ...query, heartbeat: heartbeatSeconds } } }),
      { headers: headersOf(caller.token(), caller.actAs), cache: 'no-store' },
      {
        scopes: [scope],
        timeoutMs,
        silenceMs: 2 * heartbeatSeconds * 1000 + HEARTBEAT_GRACE_MS,
        onResponse: ({ status }) => (hasOpened = status === 200) && connection.setState('live'),
        onChunk: (chunk) => hasOpened && parser.feed(decoder.decode(chunk, { stream: true })),
      },
    );
  } catch (error) {
    if (scope.isClosed) return hasOpened;
    if (hasOpened) connection.setState('reconnecting');
    if (isTimeout(error)) await connection.check(error, scope);
  }
  return hasOpened;
}

/** One stream or long poll, which `reconnect` ends. True if it got through. */
async function awaitNews<Data>(caller: Caller, feed: Feed<Data>, parent: Scope): Promise<boolean> {
  const scope = new Scope(parent);
  const remove = caller.connection.interruption.onClose(() => scope.close());
  try {
    if (caller.connection.hasStreams) return await listen(caller, feed, scope);
    // The poll that follows meets the same failure, and reports it.
    return Boolean(await feed.longPoll?.(scope).catch(() => scope.isClosed));
  } finally {
    remove();
  }
}

/** Keeps a stream open until the scope closes, and polls while it has none. Rejects if the server refuses the poll. */
export async function follow<Data>(caller: Caller, feed: Feed<Data>, scope: Scope): Promise<void> {
  const { connection } = caller;
  const { retryDelayMs, pollMs } = connection.timings;
  const remove = page.changes.add(() => connection.reconnect());
  try {
    while (!scope.isClosed) {
      const hadStream =
        !page.isLeft && (feed.canStream?.() ?? true) && (await awaitNews(caller, feed, scope));
      let pauseMs = hadStream ? retryDelayMs : pollMs;
      try {
        if (!scope.isClosed && !page.isLeft) await feed.poll();
      } catch (error) {
        if (scope.isClosed) return;
        if (!(error instanceof TabaError && isTemporary(error))) throw error;
        pauseMs = Math.max(pauseMs, (error.retryAfter ?? 0) * 1000);
      }
      await connection.pause(pauseMs, scope);
    }
  } finally {
    remove();
  }
}
