import type { ConnectionOptions } from 'node:tls';
import type { Environment } from '../settings/environment';
import { readPostgresUrl } from '../settings/postgres-url';
import type { ServerConfig } from './server-client';
import { tlsChoices } from './tls';

/** One way to connect to a server. It has only the settings that its URL gives, so that it can override defaults. */
export interface Endpoint extends ServerConfig {
  ssl: false | ConnectionOptions;
}

const numberIn = (text: string | undefined, unit = 1): number | undefined =>
  text === undefined ? undefined : Number(text) * unit;

/** The endpoints to try, in order. */
export function endpointsFor(url: string, env: Environment): Endpoint[] {
  const { parameters: given, isSocket } = readPostgresUrl(url, env);
  const config: ServerConfig = {
    host: given.host,
    port: numberIn(given.port),
    database: given.dbname,
    user: given.user,
    password: given.password,
    options: given.options,
    application_name: given.application_name ?? given.fallback_application_name,
    connectionTimeoutMillis: numberIn(given.connect_timeout, 1000),
    keepAlive: given.keepalives !== '0',
    keepAliveInitialDelayMillis: numberIn(given.keepalives_idle, 1000),
    statement_timeout: numberIn(given.statement_timeout),
    lock_timeout: numberIn(given.lock_timeout),
    idle_in_transaction_session_timeout: numberIn(given.idle_in_transaction_session_timeout),
    query_timeout: numberIn(given.query_timeout),
    requiresChannelBinding: given.channel_binding === 'require',
  };
  const common = Object.fromEntries(Object.entries(config).filter(([, value]) => value !== undefined));
  // Like libpq, we use no TLS on a Unix socket, whatever `sslmode` says.
  return (isSocket ? [false as const] : tlsChoices(given, env)).map((ssl) => ({
    ...common,
    ssl,
    sslnegotiation: ssl && given.sslnegotiation === 'direct' ? 'direct' : 'postgres',
    enableChannelBinding: Boolean(ssl) && (given.channel_binding ?? 'disable') !== 'disable',
  }));
}
