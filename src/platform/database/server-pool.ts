import { Client, type PoolConfig } from 'pg';
import { causeOf, codeOf } from '../errors/user-error';
import { readPostgresUrl } from '../settings/postgres-url';
import { type Endpoint, endpointsFor } from './endpoints';
import { ServerClient } from './server-client';

const CONNECT_TIMEOUT_MS = 5000;
/**
 * The client's timeout is this much longer than the server's, because the server's leaves the connection
 * usable.
 */
const CLIENT_GRACE_MS = 250;

const NO_DIRECT_TLS =
  'the server hung up on sslnegotiation=direct, which needs Postgres 17 or later with TLS on';

/** While serving, DATABASE_TIMEOUT_MS bounds every wait. At other times the URL's `connect_timeout` does. */
const connectTimeout = (endpoint: Endpoint, timeoutMs?: number): number =>
  timeoutMs ?? endpoint.connectionTimeoutMillis ?? CONNECT_TIMEOUT_MS;

/**
 * Tries the endpoints that the URL's `sslmode` allows, with or without TLS, and returns the first that
 * connects.
 */
export async function findEndpoint(url: string, timeoutMs?: number): Promise<Endpoint> {
  const causes = new Set<string>();
  for (const endpoint of endpointsFor(url, process.env)) {
    const connectionTimeoutMillis = connectTimeout(endpoint, timeoutMs);
    const client = new ServerClient({
      ...endpoint,
      connectionTimeoutMillis,
      query_timeout: connectionTimeoutMillis,
    });
    try {
      await (await client.connect()).end();
      return endpoint;
    } catch (error) {
      // An older server takes the start of TLS for a bad login, and hangs up.
      const isTooOld = endpoint.sslnegotiation === 'direct' && codeOf(error) === 'ECONNRESET';
      causes.add(isTooOld ? NO_DIRECT_TLS : causeOf(error));
    }
  }
  if (causes.size > 1) causes.delete('The server does not support SSL connections');
  throw new Error([...causes].join('; '));
}

/** Without `timeoutMs`, statements may run as long as they need: for migrations and commands. */
export function serverPool(endpoint: Endpoint, size: number, timeoutMs?: number): PoolConfig {
  return {
    application_name: 'taba',
    ...(timeoutMs && {
      statement_timeout: timeoutMs,
      query_timeout: timeoutMs + CLIENT_GRACE_MS,
      // A frozen instance must not hold its row locks for good.
      idle_in_transaction_session_timeout: 2 * timeoutMs,
    }),
    ...endpoint,
    max: size,
    Client: ServerClient,
    connectionTimeoutMillis: connectTimeout(endpoint, timeoutMs),
  };
}

/** Where a URL points, without its password. */
export function describeUrl(url: string): string {
  const { host, port, dbname, user } = readPostgresUrl(url, process.env).parameters;
  // A client fills in the defaults.
  const client = new Client({ host, port: Number(port), database: dbname, user, sslnegotiation: 'postgres' });
  return `${client.host}:${client.port}/${client.database}`;
}

/** Says which of a URL's parameters have no effect, if any. */
export function reportIgnored(url: string, announce: (message: string) => void): void {
  const { ignored } = readPostgresUrl(url, process.env);
  if (ignored.length > 0)
    announce(
      `These parameters in the URL of ${describeUrl(url)} have no effect on Taba: ${ignored.join(', ')}.`,
    );
}
