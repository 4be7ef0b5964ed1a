import { Client, type PoolConfig } from 'pg';
import { causeOf } from '../errors/user-error';
import { ServerClient } from './server-client';
import { type Endpoint, endpointsFor, withoutTls } from './tls';

const CONNECT_TIMEOUT_MS = 5000;
/**
 * The client's timeout is this much longer than the server's, because the server's leaves the connection
 * usable.
 */
const CLIENT_GRACE_MS = 250;

/**
 * Tries the endpoints that the URL's `sslmode` allows, with or without TLS, and returns the first that
 * connects.
 */
export async function findEndpoint(url: string, timeoutMs = CONNECT_TIMEOUT_MS): Promise<Endpoint> {
  const causes = new Set<string>();
  for (const endpoint of endpointsFor(url, process.env)) {
    const client = new ServerClient({
      ...endpoint,
      connectionTimeoutMillis: timeoutMs,
      query_timeout: timeoutMs,
    });
    try {
      await (await client.connect()).end();
      return endpoint;
    } catch (error) {
      causes.add(causeOf(error));
    }
  }
  if (causes.size > 1) causes.delete('The server does not support SSL connections');
  throw new Error([...causes].join('; '));
}

/** Without `timeoutMs`, statements may run as long as they need: for migrations and commands. */
export function serverPool(endpoint: Endpoint, size: number, timeoutMs?: number): PoolConfig {
  return {
    ...endpoint,
    application_name: 'taba',
    max: size,
    keepAlive: true,
    Client: ServerClient,
    connectionTimeoutMillis: timeoutMs ?? CONNECT_TIMEOUT_MS,
    ...(timeoutMs && {
      statement_timeout: timeoutMs,
      query_timeout: timeoutMs + CLIENT_GRACE_MS,
      // A frozen instance must not hold its row locks for good.
      idle_in_transaction_session_timeout: 2 * timeoutMs,
    }),
  };
}

/** Where a URL points, without its password. */
export function describeUrl(url: string): string {
  const { host, port, database } = new Client({ connectionString: withoutTls(url), ssl: true });
  return `${host}:${port}/${database}`;
}
