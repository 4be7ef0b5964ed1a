import { once } from 'node:events';
import { connect } from 'node:net';
import { Client, type ClientConfig, type Connection, DatabaseError, type QueryResult } from 'pg';
import { codeOf } from '../errors/user-error';
import { CannotConnect, NoAnswer, NoTls } from './errors';

/**
 * Enforces `channel_binding=require`: the server must prove that it knows the password, and that it is the other end
 * of this TLS connection. `pg` can bind a channel, but does not insist, and would send the password to whoever asks.
 *
 * Call it before connecting, so that these listeners run before those of `pg`.
 */
function requireChannelBinding(connection: Connection, isEncrypted: boolean): void {
  const refuse = (reason: string): void => {
    connection.emit('error', new Error(`channel_binding=require, but ${reason}`));
    connection.stream.destroy();
  };
  let hasProved = false;
  connection
    .on('authenticationCleartextPassword', () => refuse('the server asks for the password in clear'))
    .on('authenticationMD5Password', () => refuse('the server asks for an MD5 password'))
    .on('authenticationSASL', ({ mechanisms }: { mechanisms: string[] }) => {
      if (!isEncrypted) refuse('the connection has no TLS');
      else if (!mechanisms.includes('SCRAM-SHA-256-PLUS')) refuse('the server does not offer it');
    })
    // `pg` checks the proof in this message, and fails the connection if it is wrong.
    .on('authenticationSASLFinal', () => (hasProved = true))
    .prependOnceListener('readyForQuery', () => {
      if (!hasProved) refuse('the server let us in without it');
    });
}

const CANCEL_REQUEST = 80877102;
const PATIENCE_MS = 1000;

/** What the server, or a pooler in its place, gave a client to name it by. `pg` has these, and its types do not. */
interface BackendKey {
  processID: number;
  secretKey: number;
}

/**
 * Asks the server to stop the client's running statement, as Ctrl-C does in psql. The request goes over a connection
 * of its own, which the server closes when it is done. It never rejects. (The `cancel` of `pg` needs a deprecated
 * property, and does not say when it is done.)
 */
async function cancelStatement({ host, port, processID, secretKey }: Client & BackendKey): Promise<void> {
  const request = Buffer.alloc(16);
  [request.length, CANCEL_REQUEST, processID, secretKey].forEach((value, index) =>
    request.writeInt32BE(value, 4 * index),
  );
  const address = host.startsWith('/') ? { path: `${host}/.s.PGSQL.${port}` } : { host, port };
  const socket = connect({ ...address, signal: AbortSignal.timeout(PATIENCE_MS) });
  socket.resume().write(request);
  await once(socket, 'close').catch(() => {});
}

const READ_ONLY = '25006';
const SERIALIZATION_FAILURE = '40001';
const MAX_RETRIES = 20;
/** The function in Postgres that waits for a replica. Its warning has no code of its own, and its text is translated. */
const REPLICA_WAIT = 'SyncRepWaitForLSN';

type Query = (text: unknown, ...rest: unknown[]) => Promise<unknown> | undefined;

export interface ServerConfig extends ClientConfig {
  requiresChannelBinding?: boolean;
  tcp_user_timeout?: number;
}

/**
 * A `pg` client with five additions.
 *
 * - When its connection fails, it throws `CannotConnect`. Most such errors of `pg` have no type or code.
 * - It behaves the same whatever the server's default isolation level and date style are.
 * - It closes itself when the server stops answering or becomes read-only, so that the pool replaces it.
 * - A commit fails if its wait for a synchronous replica is cancelled. Postgres reports success, with a warning.
 * - Its timeouts hold through a connection pooler. `pg` would send them with the login, which poolers refuse. A direct
 *   connection sets them once instead. A pooler shares its sessions among clients, so through one each transaction
 *   sets them for itself, and a statement outside a transaction is cancelled when `query_timeout` runs out.
 */
export class ServerClient extends Client {
  declare readonly processID: number;
  declare readonly secretKey: number;
  private readonly timeouts: string[];
  private readonly answerTimeoutMs?: number;
  private hasFailed = false;
  /** Whether it reaches the server through a pooler. */
  isPooled = false;

  constructor(config: ServerConfig = {}) {
    const {
      statement_timeout,
      lock_timeout,
      idle_in_transaction_session_timeout,
      tcp_user_timeout,
      query_timeout,
      ...login
    } = config;
    // A pool makes the password non-enumerable, so it must be copied by name.
    super({ ...login, password: config.password });
    this.timeouts = Object.entries({
      statement_timeout,
      lock_timeout,
      idle_in_transaction_session_timeout,
      tcp_user_timeout,
    })
      .filter(([, ms]) => ms !== undefined)
      .map(([name, ms]) => `${name} = ${Number(ms)}`);
    this.answerTimeoutMs = query_timeout;
    if (config.requiresChannelBinding) requireChannelBinding(this.connection, Boolean(config.ssl));
    // An unhandled error event would end the process. The query that uses the connection fails with the error
    // anyway.
    this.on('error', () => (this.hasFailed = true));
    this.on('notice', ({ routine }) => {
      if (routine !== REPLICA_WAIT) return;
      // This fails the running statement before its success is read.
      this.connection.emit('error', new Error('the synchronous replica has not confirmed a commit'));
      void this.disconnect();
    });
    const send = this.query.bind(this) as Query;
    this.query = ((text: unknown, ...rest: unknown[]) => {
      const statement = text === 'START TRANSACTION' ? this.startOfTransaction() : text;
      const attempt = (retries: number): Promise<unknown> | undefined => {
        const isOutsideTransaction = this.getTransactionStatus() === 'I';
        const answer = send(statement, ...rest);
        return (
          answer &&
          this.inTime(answer).catch(async (error: unknown) => {
            // A statement outside a transaction runs at the server's default isolation level, which may be
            // stricter than ours. After a serialization failure it has changed nothing, so it is safe to retry.
            if (isOutsideTransaction && codeOf(error) === SERIALIZATION_FAILURE && retries < MAX_RETRIES)
              return attempt(retries + 1);
            const isLate = error instanceof NoAnswer;
            // A pooler can pass the request on only while we are still connected.
            if (isLate && this.isPooled) await cancelStatement(this);
            // The server has gone silent, or a failover has left us on a standby.
            if (isLate || codeOf(error) === READ_ONLY) void this.disconnect();
            const isBroken = this.hasFailed || this.connection.stream.destroyed;
            throw isBroken && !(error instanceof DatabaseError) ? new CannotConnect(error) : error;
          })
        );
      };
      return attempt(0);
    }) as Client['query'];
  }

  override connect(): Promise<Client>;
  override connect(done: (error: Error | null, client?: Client) => void): void;
  override connect(done?: (error: Error | null, client?: Client) => void): Promise<Client> | void {
    // A server's first byte is its answer to the request for TLS.
    let hasNoTls = false;
    if (this.ssl)
      this.connection.once('connect', () =>
        this.connection.stream.prependOnceListener(
          'data',
          (bytes: Buffer) => (hasNoTls = bytes.toString() === 'N'),
        ),
      );
    const connected = super
      .connect()
      .then(() => this.setUpSession())
      .then(
        () => this,
        (error: unknown) => {
          void this.disconnect();
          throw hasNoTls ? new NoTls(error) : new CannotConnect(error);
        },
      );
    if (!done) return connected;
    connected.then((client) => done(null, client), done);
  }

  private inTime(answer: Promise<unknown>): Promise<unknown> {
    const ms = this.answerTimeoutMs;
    if (!ms) return answer;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new NoAnswer(`no answer in ${ms} ms`)), ms);
      void answer.then(resolve, reject).then(() => clearTimeout(timer));
    });
  }

  private async setUpSession(): Promise<void> {
    // `pg` can parse only ISO dates. This is safe through PgBouncer, which tracks DateStyle for each client.
    const [, { rows }] = (await this.query(
      `SET DateStyle = 'ISO, YMD'; SELECT pg_backend_pid() AS pid`,
    )) as unknown as QueryResult<{ pid: number }>[];
    // A pooler makes up the process id that it tells its clients.
    this.isPooled = rows[0].pid !== this.processID;
    // The warning of a cancelled wait for the replica must reach us.
    const settings = [...this.timeouts, 'client_min_messages = warning'];
    if (!this.isPooled) await this.query(settings.map((setting) => `SET ${setting}`).join('; '));
  }

  /** Each transaction states its isolation level, because a pooler does not keep a session's default. */
  private startOfTransaction(): string {
    const timeouts = this.isPooled ? this.timeouts.map((timeout) => `SET LOCAL ${timeout}`) : [];
    return ['START TRANSACTION ISOLATION LEVEL READ COMMITTED', ...timeouts].join('; ');
  }

  /** Closes the connection without waiting for the server. The pool discards a client once `end` is called. */
  private disconnect(): Promise<void> {
    const ended = this.end();
    this.connection.stream.destroy();
    return ended;
  }
}
