// Finds how to connect to the server that a URL names, as psql would, and gives the settings of a pool for it.
import { existsSync } from 'node:fs';
import type { ConnectionOptions } from 'node:tls';
import ipaddr from 'ipaddr.js';
import { Client, type PoolConfig } from 'pg';
import { parse } from 'pg-connection-string';
import { codeOf } from '../errors/user-error';
import { type ConnectionParameters, readPostgresUrl } from '../settings/postgres-url';
import { NoTls } from './errors';
import { ServerClient, type ServerConfig } from './server-client';

/** One way to connect to a server. It has only the settings that its URL gives, so that it can override defaults. */
export interface Endpoint extends ServerConfig {
  ssl: false | ConnectionOptions;
}

const SYSTEM_ROOTS = [
  '/etc/ssl/certs/ca-certificates.crt',
  '/etc/pki/tls/certs/ca-bundle.crt',
  '/etc/ssl/cert.pem',
];

const MODE_OF_SSL: Record<string, string> = {
  true: 'verify-full',
  1: 'verify-full',
  false: 'disable',
  0: 'disable',
};

const defined = <T>(values: Record<string, T | undefined>): Record<string, T> =>
  Object.fromEntries(Object.entries(values).filter((entry): entry is [string, T] => entry[1] !== undefined));

const numberIn = (text: string | undefined, unit = 1): number | undefined =>
  text === undefined ? undefined : Number(text) * unit;

/** The ways to connect, in the order in which to try them. False means without TLS. */
function tlsChoices(given: ConnectionParameters): Endpoint['ssl'][] {
  const { ssl, sslcert, sslkey, sslnegotiation } = given;
  let { sslrootcert } = given;
  const implied = sslrootcert || sslcert || sslnegotiation === 'direct' ? 'verify-full' : 'prefer';
  let sslmode = given.sslmode ?? (ssl ? (MODE_OF_SSL[ssl] ?? ssl) : implied);
  if (sslnegotiation === 'direct' && ['disable', 'prefer'].includes(sslmode))
    throw new Error(`sslnegotiation=direct needs sslmode=require or stricter, not ${sslmode}`);
  // Like libpq, we use no TLS on a Unix socket.
  if (sslmode === 'disable' || given.host?.startsWith('/')) return [false];
  const mayDoWithout = sslmode === 'prefer' && !sslrootcert;
  // What follows puts the modes that `pg` does not read as libpq does in terms that it does.
  if (sslmode === 'no-verify') [sslmode, sslrootcert] = ['require', undefined];
  if (sslmode === 'prefer') sslmode = 'require';
  // Anyone can get a certificate from a public authority, so with public roots the host's name is checked too.
  if (sslrootcert === 'system')
    [sslmode, sslrootcert] = ['verify-full', process.env.SSL_CERT_FILE ?? SYSTEM_ROOTS.find(existsSync)];
  const query = new URLSearchParams(defined({ sslmode, sslrootcert, sslcert, sslkey })).toString();
  const { ssl: options } = parse(`postgres://?${query}`, { useLibpqCompat: true });
  // Stated, so that NODE_TLS_REJECT_UNAUTHORIZED cannot switch the check off.
  const tls = { rejectUnauthorized: true, ...(options as ConnectionOptions) };
  return mayDoWithout ? [tls, false] : [tls];
}

/** The endpoints to try, in order. */
function endpointsFor(url: string): Endpoint[] {
  const given = readPostgresUrl(url, process.env).parameters;
  const common = defined({
    host: given.host,
    port: numberIn(given.port),
    database: given.dbname,
    user: given.user,
    password: given.password,
    options: given.options,
    application_name: given.application_name,
    connectionTimeoutMillis: numberIn(given.connect_timeout, 1000),
    keepAlive: given.keepalives !== '0',
    keepAliveInitialDelayMillis: numberIn(given.keepalives_idle, 1000),
    statement_timeout: numberIn(given.statement_timeout),
    lock_timeout: numberIn(given.lock_timeout),
    idle_in_transaction_session_timeout: numberIn(given.idle_in_transaction_session_timeout),
    query_timeout: numberIn(given.query_timeout),
    requiresChannelBinding: given.channel_binding === 'require',
  } satisfies ServerConfig);
  return tlsChoices(given).map((ssl) => ({
    ...common,
    ssl,
    sslnegotiation: ssl && given.sslnegotiation === 'direct' ? 'direct' : 'postgres',
    enableChannelBinding: Boolean(ssl) && (given.channel_binding ?? 'disable') !== 'disable',
  }));
}

const CONNECT_TIMEOUT_MS = 5000;
/**
 * The client's timeout is this much longer than the server's, because the server's leaves the connection
 * usable.
 */
const CLIENT_GRACE_MS = 250;

/** A command that is suspended or frozen for this long loses its transaction, and so its locks. */
const FROZEN_COMMAND_MS = 10_000;

const NO_DIRECT_TLS =
  'the server hung up on sslnegotiation=direct, which needs Postgres 17 or later with TLS on';

/** While serving, DATABASE_TIMEOUT_MS bounds every wait. At other times the URL's `connect_timeout` does. */
const connectTimeout = (endpoint: Endpoint, timeoutMs?: number): number =>
  timeoutMs ?? endpoint.connectionTimeoutMillis ?? CONNECT_TIMEOUT_MS;

const isLocal = (host: string): boolean =>
  host === 'localhost' || (ipaddr.isValid(host) && ipaddr.process(host).range() === 'loopback');

/** The URLs whose lack of TLS has been announced. One process looks for an endpoint many times. */
const announced = new Set<string>();

function reportNoTls(url: string, announce: (message: string) => void): void {
  if (announced.has(url)) return;
  announced.add(url);
  announce(
    `The database at ${describeUrl(url)} has no TLS, so the connection is not encrypted: switch TLS on there, or set sslmode=disable if the network is private.`,
  );
}

async function tryEndpoint(endpoint: Endpoint, timeoutMs?: number): Promise<Client> {
  const ms = connectTimeout(endpoint, timeoutMs);
  const client = await new ServerClient({
    ...endpoint,
    connectionTimeoutMillis: ms,
    query_timeout: ms,
  }).connect();
  await client.end();
  return client;
}

/** The endpoint that connects. It gives up TLS only if `sslmode` allows that, and the server says that it has none. */
export async function findEndpoint(
  url: string,
  timeoutMs?: number,
  announce: (message: string) => void = console.error,
): Promise<Endpoint> {
  const [first, plain] = endpointsFor(url);
  try {
    await tryEndpoint(first, timeoutMs);
    return first;
  } catch (error) {
    // An older server takes the start of TLS for a bad login, and hangs up.
    if (first.sslnegotiation === 'direct' && codeOf(error) === 'ECONNRESET') throw new Error(NO_DIRECT_TLS);
    if (!(error instanceof NoTls && plain)) throw error;
  }
  const { host } = await tryEndpoint(plain, timeoutMs);
  if (!isLocal(host)) reportNoTls(url, announce);
  return plain;
}

/** Without `timeoutMs`, statements may run as long as they need: for migrations and commands. */
export function serverPool(endpoint: Endpoint, size: number, timeoutMs?: number): PoolConfig & ServerConfig {
  const frozenMs = timeoutMs ? 2 * timeoutMs : FROZEN_COMMAND_MS;
  return {
    application_name: 'taba',
    // A frozen process must not hold its locks for good, whether it stops between statements or while it reads rows.
    idle_in_transaction_session_timeout: frozenMs,
    ...(timeoutMs
      ? { statement_timeout: timeoutMs, query_timeout: timeoutMs + CLIENT_GRACE_MS }
      : { tcp_user_timeout: frozenMs }),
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
