import { Client, type ClientConfig } from 'pg';
import { causeOf, codeOf } from '../errors/user-error';
import { CannotConnect } from './errors';

const READ_ONLY = '25006';
const SERIALIZATION_FAILURE = '40001';
const MAX_RETRIES = 20;

type Query = (text: unknown, ...rest: unknown[]) => Promise<unknown> | undefined;

/**
 * A `pg` client for a Postgres server, with two additions. It behaves the same whatever the server's default
 * isolation level and date style are. And it closes itself when the server stops answering or becomes
 * read-only, so that the pool replaces it.
 */
export class ServerClient extends Client {
  constructor(config?: ClientConfig) {
    super(config);
    // An unhandled error event would end the process. The query that uses the connection fails with the error
    // anyway.
    this.on('error', () => {});
    const send = this.query.bind(this) as Query;
    this.query = ((text: unknown, ...rest: unknown[]) => {
      // Each transaction states its isolation level, because a connection pooler does not keep a session's
      // default.
      const statement =
        text === 'START TRANSACTION' ? 'START TRANSACTION ISOLATION LEVEL READ COMMITTED' : text;
      const attempt = (retries: number): Promise<unknown> | undefined => {
        const isOutsideTransaction = this.getTransactionStatus() === 'I';
        return send(statement, ...rest)?.catch((error: unknown) => {
          // A statement outside a transaction runs at the server's default isolation level, which may be
          // stricter than ours. After a serialization failure it has changed nothing, so it is safe to retry.
          if (isOutsideTransaction && codeOf(error) === SERIALIZATION_FAILURE && retries < MAX_RETRIES)
            return attempt(retries + 1);
          // The server has gone silent, or a failover has left us on a standby.
          if (causeOf(error) === 'Query read timeout' || codeOf(error) === READ_ONLY) void this.disconnect();
          throw error;
        });
      };
      return attempt(0);
    }) as Client['query'];
  }

  override connect(): Promise<Client>;
  override connect(done: (error: Error | null, client?: Client) => void): void;
  override connect(done?: (error: Error | null, client?: Client) => void): Promise<Client> | void {
    const connected = super
      .connect()
      // `pg` can parse only ISO dates. This is safe through PgBouncer, which tracks DateStyle for each client.
      .then(() => this.query(`SET DateStyle = 'ISO, YMD'`))
      .then(
        () => this,
        (error: unknown) => {
          void this.disconnect();
          throw new CannotConnect(error);
        },
      );
    if (!done) return connected;
    connected.then((client) => done(null, client), done);
  }

  /** Closes the connection without waiting for the server. The pool discards a client once `end` is called. */
  private disconnect(): Promise<void> {
    const ended = this.end();
    this.connection.stream.destroy();
    return ended;
  }
}
