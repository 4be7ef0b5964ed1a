import { movedError } from './error.js';
import { Listeners } from './listeners.js';
import { Scope } from './scope.js';

/** Over HTTP/1.1, a browser keeps this many connections to one server. */
const POOL_SIZE = 6;
const REDIRECTS = [301, 302, 303, 307, 308];
/** A timer that is set for longer fires at once. */
const LONGEST_PAUSE_MS = 2 ** 31 - 1;

export type ConnectionState = 'live' | 'reconnecting';

export interface Timings {
  /** How long a request may go without receiving a byte. It doubles while the server is up but slow. */
  timeoutMs: number;
  /** The pause before the first retry. It doubles with each retry, up to eight times this. */
  retryDelayMs: number;
  /** No retry starts later than this after the first attempt. */
  retryForMs: number;
  /** How often the server is asked to show that a stream is alive. Two missed heartbeats reopen it. */
  heartbeatSeconds: number;
  /** How often a table reads its game while it has no stream. */
  pollMs: number;
}

export interface Transfer {
  /** Closing any of these aborts the transfer. */
  scopes: Scope[];
  timeoutMs: number;
  /** The longest silence once the answer has begun. By default, `timeoutMs`. */
  silenceMs?: number;
  onResponse?: (response: Response) => void;
  /** Takes the body as it arrives. Without it, the body is in the response. */
  onChunk?: (chunk: Uint8Array<ArrayBuffer>) => void;
}

export const isTimeout = (error: unknown): boolean => (error as Error | undefined)?.name === 'TimeoutError';

/** The link to one server: single transfers, whether the server can be reached, and its time. */
export class Connection {
  readonly url: string;
  readonly timings: Timings;
  readonly changes = new Listeners();
  state: ConnectionState = 'live';
  /** `reconnect` closes and replaces this, which ends every pause and stream. */
  interruption = new Scope();
  /** False once `fetch` has shown that it gives a body only as a whole, as React Native's does. */
  hasStreams = true;
  private serverLeadMs = 0;
  private probing?: Promise<boolean>;

  constructor(
    url: string | URL,
    {
      timeoutMs = 4000,
      retryDelayMs = 500,
      retryForMs = 60_000,
      heartbeatSeconds = 2,
      pollMs = 2000,
    }: Partial<Timings>,
  ) {
    if (!/^https?:\/\//i.test(String(url)))
      throw new TypeError("url must be the server's whole address, such as http://127.0.0.1:3000");
    this.url = new URL(url).href.replace(/\/+$/, '');
    this.timings = { timeoutMs, retryDelayMs, retryForMs, heartbeatSeconds, pollMs };
  }

  now(): number {
    return Date.now() + this.serverLeadMs;
  }

  setState(state: ConnectionState): void {
    if (state === this.state) return;
    this.state = state;
    this.changes.notify();
  }

  reconnect(): void {
    const interrupted = this.interruption;
    this.interruption = new Scope();
    interrupted.close();
  }

  /** Waits, but no longer than until `reconnect` is called or the scope closes. */
  async pause(ms: number, scope: Scope): Promise<void> {
    if (scope.isClosed) return;
    let wake = (): void => {};
    const woken = new Promise<void>((resolve) => (wake = resolve));
    const timer = setTimeout(wake, Math.min(ms, LONGEST_PAUSE_MS));
    const removers = [scope, this.interruption].map((each) => each.onClose(wake));
    await woken;
    clearTimeout(timer);
    for (const remove of removers) remove();
  }

  /** One attempt at a request. It rejects unless the whole body arrives. */
  async transfer(path: string, init: RequestInit, transfer: Transfer): Promise<Response> {
    const { scopes, timeoutMs, silenceMs = timeoutMs, onResponse, onChunk } = transfer;
    const aborter = new AbortController();
    const { signal } = aborter;
    // Not every `fetch` passes on the reason for an abort.
    let timeout: Error | undefined;
    const timeOut = (): void => {
      timeout = Object.assign(new Error('timed out'), { name: 'TimeoutError' });
      aborter.abort();
    };
    const removers = scopes.map((scope) => scope.onClose(() => aborter.abort()));
    if (scopes.some(({ isClosed }) => isClosed)) aborter.abort();
    let timer = setTimeout(timeOut, timeoutMs);
    try {
      const response = await fetch(this.url + path, { ...init, signal, redirect: 'manual' });
      await this.refuseRedirect(response, path, signal);
      this.noteServerTime(response);
      if (response.status === 200) this.hasStreams = Boolean(response.body);
      onResponse?.(response);
      const reader = response.body?.getReader();
      // In Node 20 an abort alone can leave a read pending for ever, if the answer's last byte has already arrived.
      signal.addEventListener('abort', () => void reader?.cancel().catch(() => {}));
      const parts: BlobPart[] = reader || onChunk ? [] : [await response.blob()];
      while (reader && !signal.aborted) {
        clearTimeout(timer);
        timer = setTimeout(timeOut, silenceMs);
        const { done, value } = await reader.read();
        if (done) break;
        if (onChunk) onChunk(value);
        else parts.push(value);
      }
      if (signal.aborted) throw new Error('aborted');
      const body = new Blob(parts);
      return new Response(body.size > 0 ? body : null, response);
    } catch (error) {
      throw timeout ?? error;
    } finally {
      clearTimeout(timer);
      for (const remove of removers) remove();
      aborter.abort();
    }
  }

  /**
   * Asks the health check whether the server is up, which tells a lost connection from a slow answer. After a timeout
   * it asks on every pooled connection, because giving up on a request is the only way to make a browser drop a dead
   * one.
   */
  check(failure: unknown, scope: Scope): Promise<boolean> {
    const probe = async (): Promise<boolean> => {
      const transfer = { scopes: [scope], timeoutMs: this.timings.timeoutMs };
      const response = await this.transfer('/health/ready', { cache: 'no-store' }, transfer).catch(() => {});
      return response !== undefined && response.status < 500;
    };
    const probeAll = async (): Promise<boolean> => {
      const answers = await Promise.all(Array.from({ length: isTimeout(failure) ? POOL_SIZE : 1 }, probe));
      this.probing = undefined;
      const isUp = answers.includes(true);
      if (!scope.isClosed) this.setState(isUp ? 'live' : 'reconnecting');
      return isUp;
    };
    return (this.probing ??= probeAll());
  }

  /** No redirect is followed, because one can turn a write into a read, and drop the token. */
  private async refuseRedirect(response: Response, path: string, signal: AbortSignal): Promise<void> {
    const { type, status, headers, url, redirected } = response;
    if (REDIRECTS.includes(status))
      throw movedError(new URL(headers.get('Location') ?? '', this.url + path).href, path, status);
    // A browser hides where a redirect leads, until it has followed it.
    if (type === 'opaqueredirect') {
      const probe = await fetch(`${this.url}/health/live`, { signal }).catch(() => {});
      throw movedError(probe?.redirected ? probe.url : undefined, '/health/live');
    }
    // React Native follows redirects whatever it is told, and does not say that it has.
    if (redirected ?? (url && !url.startsWith(this.url))) throw movedError(url, path);
  }

  private noteServerTime({ headers }: Response): void {
    // The header is cut to whole seconds, so a smaller difference means nothing.
    const lead = Date.parse(headers.get('Date') ?? '') + 500 - Date.now();
    if (!Number.isNaN(lead)) this.serverLeadMs = Math.abs(lead) > 1500 ? lead : 0;
  }
}
