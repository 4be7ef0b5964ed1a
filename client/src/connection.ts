import { Listeners } from './listeners.js';
import { Scope } from './scope.js';

/** Over HTTP/1.1, a browser keeps this many connections to one server. */
const POOL_SIZE = 6;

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
    const timer = setTimeout(wake, ms);
    const removers = [scope, this.interruption].map((each) => each.onClose(wake));
    await woken;
    clearTimeout(timer);
    for (const remove of removers) remove();
  }

  /** One attempt at a request. It rejects unless the whole body arrives. The body goes to `onChunk`. */
  async transfer(path: string, init: RequestInit, transfer: Transfer): Promise<Response> {
    const { scopes, timeoutMs, silenceMs = timeoutMs, onResponse, onChunk } = transfer;
    const aborter = new AbortController();
    const timeOut = (): void => aborter.abort(new DOMException('timed out', 'TimeoutError'));
    const removers = scopes.map((scope) => scope.onClose(() => aborter.abort()));
    if (scopes.some(({ isClosed }) => isClosed)) aborter.abort();
    let timer = setTimeout(timeOut, timeoutMs);
    try {
      const response = await fetch(this.url + path, { ...init, signal: aborter.signal });
      this.noteServerTime(response);
      onResponse?.(response);
      const reader = response.body?.getReader();
      // In Node 20 an abort alone can leave a read pending for ever, if the answer's last byte has already arrived.
      aborter.signal.addEventListener('abort', () => void reader?.cancel().catch(() => {}));
      while (reader && !aborter.signal.aborted) {
        clearTimeout(timer);
        timer = setTimeout(timeOut, silenceMs);
        const { done, value } = await reader.read();
        if (done) break;
        onChunk?.(value);
      }
      aborter.signal.throwIfAborted();
      return response;
    } catch (error) {
      // Some browsers reject with an error of their own, and not with the reason for the abort.
      throw aborter.signal.aborted ? aborter.signal.reason : error;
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

  private noteServerTime({ headers }: Response): void {
    // The header is cut to whole seconds, so a smaller difference means nothing.
    const lead = Date.parse(headers.get('Date') ?? '') + 500 - Date.now();
    if (!Number.isNaN(lead)) this.serverLeadMs = Math.abs(lead) > 1500 ? lead : 0;
  }
}
