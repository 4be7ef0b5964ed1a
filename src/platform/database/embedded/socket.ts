import { Duplex } from 'node:stream';
import type { PGlite } from '@electric-sql/pglite';
import type { PoolConfig } from 'pg';
import { ServerClient } from '../server-client';

const TERMINATE = 'X'.charCodeAt(0);
/** The messages after which a client waits for an answer: Query, Sync and Flush. */
const AWAITS_ANSWER = new Set([...'QSH'].map((type) => type.charCodeAt(0)));

type Done = (error?: Error | null) => void;

/** Stands in for a TCP socket, so that the ordinary `pg` driver talks to PGlite in this process. */
class EmbeddedSocket extends Duplex {
  private unsent: Buffer[] = [];

  constructor(private readonly postgres: PGlite) {
    super();
  }

  /** PGlite has one session, so a new connection first clears what the last one left in it. */
  connect(): this {
    this.postgres
      .exec('ROLLBACK')
      .then(() => this.postgres.exec('DISCARD ALL'))
      .then(
        () => this.emit('connect'),
        (error: Error) => this.destroy(error),
      );
    return this;
  }

  setNoDelay(): void {}
  setKeepAlive(): void {}
  ref(): void {}
  unref(): void {}
  override _read(): void {}

  /** `pg` writes one whole message at a time. The start-up message has no type, and begins with a zero. */
  override _write(message: Buffer, _encoding: BufferEncoding, done: Done): void {
    const type = message[0];
    if (type === TERMINATE) return done();
    this.unsent.push(message);
    if (type !== 0 && !AWAITS_ANSWER.has(type)) return done();

    const request = Buffer.concat(this.unsent.splice(0));
    const answer: Buffer[] = [];
    // execProtocolRaw would leak memory, since it also keeps a copy of every answer. The streaming call reuses
    // its buffer, so the bytes must be copied.
    const onRawData = (bytes: Uint8Array): void => void answer.push(Buffer.from(bytes));
    this.postgres
      .runExclusive(() => this.postgres.execProtocolRawStream(request, { onRawData }))
      .then(() => {
        // Answer through setImmediate, so that the event loop can serve other requests between queries.
        setImmediate(() => this.push(Buffer.concat(answer)));
        done();
      }, done);
  }

  override _final(done: Done): void {
    done();
    this.destroy();
  }
}

/** There is one session, so the pool is one connection that never closes. */
export const poolOf = (postgres: PGlite): PoolConfig => ({
  user: 'postgres',
  database: 'postgres',
  ssl: false,
  max: 1,
  Client: ServerClient,
  idleTimeoutMillis: 0,
  stream: () => new EmbeddedSocket(postgres),
});
