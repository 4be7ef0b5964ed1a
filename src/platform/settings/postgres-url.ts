// Reads a Postgres URL, such as postgres://taba@db.example.org/taba?sslmode=require.
//
// `pg` drops every parameter that it does not know, so a URL could ask for another database, or for a safeguard, and
// not get it. Here each parameter is either used, or reported as having no effect, or refused.
import { parse } from 'pg-connection-string';
import { UserError } from '../errors/user-error';

const TEXT = '.*';
const NUMBER = '\\d+';

/** Each parameter, with a pattern for its values. The last five are those of `pg`, and not of libpq. */
const USED = {
  host: TEXT,
  port: NUMBER,
  dbname: TEXT,
  user: TEXT,
  password: TEXT,
  options: TEXT,
  application_name: TEXT,
  connect_timeout: NUMBER,
  keepalives: '0|1',
  keepalives_idle: NUMBER,
  channel_binding: 'disable|prefer|require',
  sslmode: 'disable|prefer|require|verify-ca|verify-full|no-verify',
  sslrootcert: TEXT,
  sslcert: TEXT,
  sslkey: TEXT,
  sslnegotiation: 'postgres|direct',
  ssl: 'true|1|false|0|require|no-verify',
  statement_timeout: NUMBER,
  lock_timeout: NUMBER,
  idle_in_transaction_session_timeout: NUMBER,
  query_timeout: NUMBER,
};

/** Hosts put these in the URLs that they hand out. With these values, none changes where or how safely we connect. */
const WITHOUT_EFFECT = {
  client_encoding: 'UTF8|utf8|UTF-8|utf-8',
  gssencmode: 'disable|prefer',
  target_session_attrs: 'any|read-write|primary',
  uselibpqcompat: 'true',
  schema: 'public',
  connection_limit: TEXT,
  pgbouncer: TEXT,
  pool: TEXT,
  pool_timeout: TEXT,
  supa: TEXT,
  workaround: TEXT,
};

const PATTERNS = new Map(Object.entries({ ...USED, ...WITHOUT_EFFECT }));

/** The variables from which libpq takes what a URL leaves out. `pg` itself reads PGUSER, PGPASSWORD and the like. */
const VARIABLES = {
  host: 'PGHOST',
  channel_binding: 'PGCHANNELBINDING',
  connect_timeout: 'PGCONNECT_TIMEOUT',
  sslmode: 'PGSSLMODE',
  sslrootcert: 'PGSSLROOTCERT',
  sslcert: 'PGSSLCERT',
  sslkey: 'PGSSLKEY',
  sslnegotiation: 'PGSSLNEGOTIATION',
  // Safeguards that Taba lacks, listed so that they are refused.
  sslcrl: 'PGSSLCRL',
  ssl_min_protocol_version: 'PGSSLMINPROTOCOLVERSION',
};

export type ConnectionParameters = Partial<Record<keyof typeof USED, string>>;

// No message quotes a value, because it may be a password or a part of one.
const MALFORMED =
  'must look like postgres://user:password@host:5432/database, with one host, and any / @ # or ? in the password percent-encoded';

function check(setting: string, name: string, value: string): void {
  const pattern = PATTERNS.get(name);
  if (!/^[\w-]+$/.test(name) || (name === 'host' && value.includes(',')))
    throw new UserError(`${setting} ${MALFORMED}`);
  if (!pattern) throw new UserError(`${setting} must not set ${name}, which Taba does not support`);
  if (new RegExp(`^(${pattern})$`, 's').test(value)) return;
  const expected = pattern === NUMBER ? 'a whole number' : pattern.replaceAll('|', ' or ');
  throw new UserError(`${setting} must have ${expected} as its ${name}`);
}

function readAddress(address: string, setting: string): Record<string, string | null | undefined> {
  try {
    const { host, port, user, password } = parse(address);
    // `parse` leaves some characters of a database's name encoded.
    return { host, port, user, password, dbname: decodeURIComponent(address.split('/').slice(3).join('/')) };
  } catch {
    throw new UserError(`${setting} ${MALFORMED}`);
  }
}

/**
 * All that the URL and the environment give, and the names of the parameters that have no effect. It throws a
 * `UserError`, which begins with `setting`, if Taba cannot do what they ask.
 */
export function readPostgresUrl(
  url: string,
  env: NodeJS.ProcessEnv,
  setting = 'The URL',
): { parameters: ConnectionParameters; ignored: string[] } {
  const [address, query = ''] = url.split(/\?(.*)/s);
  if (!/^postgres(ql)?:\/\/[^#]*$/.test(address)) throw new UserError(`${setting} ${MALFORMED}`);
  // To libpq a plus sign is itself. In `options` it stays a space, which is how URL builders write one.
  const inQuery = new URLSearchParams(query.replace(/(?<!(?:^|&)options=[^&]*)\+/g, '%2B'));
  const parameters: Record<string, string> = {};
  for (const [name, value] of [...Object.entries(readAddress(address, setting)), ...inQuery]) {
    if (value || !PATTERNS.has(name)) check(setting, name, value ?? '');
    if (value) parameters[name] = value;
  }
  for (const [name, variable] of Object.entries(VARIABLES)) {
    const value = env[variable];
    // A URL's `ssl` is another way to write its `sslmode`.
    if (!value || parameters[name] || (name === 'sslmode' && parameters.ssl)) continue;
    check(variable, name, value);
    parameters[name] = value;
  }
  return { parameters, ignored: Object.keys(parameters).filter((name) => name in WITHOUT_EFFECT) };
}
