// Turns a URL's parameters into the settings of a `pg` client, with the meaning that they have in psql.
import { existsSync } from 'node:fs';
import type { ConnectionOptions } from 'node:tls';
import { parse } from 'pg-connection-string';
import { type ConnectionParameters, readPostgresUrl } from '../settings/postgres-url';
import type { ServerConfig } from './server-client';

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
export function endpointsFor(url: string): Endpoint[] {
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
