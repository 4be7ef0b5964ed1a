// Reads a Postgres URL, such as postgres://taba@db.example.org/taba?sslmode=require.
//
// `pg` drops every parameter that it does not know, so a URL could ask for another database, or for a safeguard, and
// not get it. Here each parameter is either used, or reported as having no effect, or refused.
import { parse } from 'pg-connection-string';
import { UserError } from '../errors/user-error';
import { type Environment, invalid } from './environment';

/** The values that a parameter may have. */
type Rule = string[] | 'text' | 'number';

const TLS_VERSIONS = ['TLSv1', 'TLSv1.1', 'TLSv1.2', 'TLSv1.3'];

const TLS = {
  sslmode: ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full', 'no-verify'],
  sslrootcert: 'text',
  sslcert: 'text',
  sslkey: 'text',
  sslpassword: 'text',
  sslcrl: 'text',
  sslnegotiation: ['postgres', 'direct'],
  ssl_min_protocol_version: TLS_VERSIONS,
  ssl_max_protocol_version: TLS_VERSIONS,
  ssl: ['true', '1', 'false', '0', 'require', 'no-verify'],
} satisfies Record<string, Rule>;

const USED = {
  ...TLS,
  host: 'text',
  port: 'number',
  dbname: 'text',
  user: 'text',
  password: 'text',
  options: 'text',
  application_name: 'text',
  fallback_application_name: 'text',
  channel_binding: ['disable', 'prefer', 'require'],
  connect_timeout: 'number',
  keepalives: ['0', '1'],
  keepalives_idle: 'number',
  // These are parameters of `pg`, and not of libpq.
  statement_timeout: 'number',
  lock_timeout: 'number',
  idle_in_transaction_session_timeout: 'number',
  query_timeout: 'number',
} satisfies Record<string, Rule>;

const UTF8 = ['UTF8', 'utf8', 'UTF-8', 'utf-8', 'unicode'];

/** Hosts put these in the URLs that they hand out. With these values, none changes where or how safely we connect. */
const WITHOUT_EFFECT: Record<string, Rule> = {
  // They ask for what Taba does anyway.
  client_encoding: [...UTF8, 'auto'],
  charset: UTF8,
  encoding: UTF8,
  gssencmode: ['disable', 'prefer'],
  load_balance_hosts: ['disable', 'random'],
  sslcompression: ['0'],
  sslsni: ['1'],
  target_session_attrs: ['any', 'read-write', 'primary'],
  uselibpqcompat: ['true'],
  // Node cannot set these on a socket.
  keepalives_count: 'number',
  keepalives_interval: 'number',
  tcp_user_timeout: 'number',
  // Hints for other clients, such as Prisma, and a host's own labels.
  connection_limit: 'text',
  pgbouncer: 'text',
  pool: 'text',
  pool_timeout: 'text',
  reconnect: 'text',
  schema: ['public'],
  serverVersion: 'text',
  socket_timeout: 'text',
  statement_cache_size: 'text',
  supa: 'text',
  workaround: 'text',
};

const RULES = new Map(Object.entries<Rule>({ ...USED, ...WITHOUT_EFFECT }));

/** The variables from which libpq takes what a URL leaves out. `pg` itself reads PGUSER, PGPASSWORD and the like. */
const VARIABLES = {
  host: 'PGHOST',
  channel_binding: 'PGCHANNELBINDING',
  connect_timeout: 'PGCONNECT_TIMEOUT',
  sslmode: 'PGSSLMODE',
  sslrootcert: 'PGSSLROOTCERT',
  sslcert: 'PGSSLCERT',
  sslkey: 'PGSSLKEY',
  sslcrl: 'PGSSLCRL',
  sslnegotiation: 'PGSSLNEGOTIATION',
  ssl_min_protocol_version: 'PGSSLMINPROTOCOLVERSION',
  ssl_max_protocol_version: 'PGSSLMAXPROTOCOLVERSION',
};

export type ConnectionParameters = Partial<Record<keyof typeof USED, string>>;

export interface PostgresUrl {
  /** All that the URL and the environment give, the host, user and database included. */
  parameters: ConnectionParameters;
  isSocket: boolean;
  /** The names of the URL's parameters that have no effect. */
  ignored: string[];
}

// No message quotes a value, because it may be a password or a part of one.
const MALFORMED =
  'must look like postgres://user:password@host:5432/database, with any / @ # or ? in the password percent-encoded';
const SEVERAL_HOSTS = 'must name one host, not several: give a name that always leads to the primary';

/** What a parameter's value should have been, if it is wrong. */
function expectedInstead(name: string, value: string): string | undefined {
  const rule = RULES.get(name) ?? 'text';
  if (rule === 'number') return /^\d+$/.test(value) ? undefined : 'a whole number';
  return rule === 'text' || rule.includes(value) ? undefined : rule.join(' or ');
}

function faultIn(name: string, value: string): string | undefined {
  if ((name === 'host' || name === 'port') && value.includes(',')) return SEVERAL_HOSTS;
  if (!RULES.has(name))
    return /^[\w-]+$/.test(name)
      ? `must not have the parameter ${name}, which Taba does not support`
      : MALFORMED;
  const expected = value ? expectedInstead(name, value) : undefined;
  return expected && `must have ${expected} as its ${name}`;
}

const withValues = (values: Record<string, string | null | undefined>): Record<string, string> =>
  Object.fromEntries(Object.entries(values).flatMap(([name, value]) => (value ? [[name, value]] : [])));

function readAddress(address: string): Record<string, string> | undefined {
  try {
    const { host, port, user, password } = parse(address);
    // `parse` leaves some characters of a database's name encoded.
    const dbname = decodeURIComponent(address.split('/').slice(3).join('/'));
    return withValues({ host, port, user, password, dbname });
  } catch {
    return undefined;
  }
}

/** To libpq a plus sign is itself. In `options` it stays a space, which is how URL builders write one. */
const readQuery = (query: string): Record<string, string> =>
  Object.fromEntries(
    query
      .split('&')
      .flatMap((pair) => [
        ...new URLSearchParams(/^options=/.test(pair) ? pair : pair.replaceAll('+', '%2B')),
      ]),
  );

function withEnvironment(inUrl: Record<string, string>, env: Environment): ConnectionParameters {
  const parameters = { ...inUrl };
  for (const [name, variable] of Object.entries(VARIABLES)) {
    const value = env[variable];
    // A URL's `ssl` is another way to write its `sslmode`.
    if (!value || name in inUrl || (name === 'sslmode' && 'ssl' in inUrl)) continue;
    const expected = expectedInstead(name, value);
    parameters[name] = expected ? invalid(variable, expected, value) : value;
  }
  return parameters;
}

/** Throws a `UserError`, which begins with `setting`, if Taba cannot do what the URL asks. */
export function readPostgresUrl(url: string, env: Environment, setting = 'The URL'): PostgresUrl {
  const refusal = (fault: string): UserError => new UserError(`${setting} ${fault}`);
  const [address, query = ''] = url.split(/\?(.*)/s);
  if (!/^postgres(ql)?:\/\/[^#]*$/.test(address)) throw refusal(MALFORMED);
  const inAddress = readAddress(address);
  if (!inAddress)
    throw refusal(/:\d+,[^@]*$|,[^@/]*:\d+(\/[^@]*)?$/.test(address) ? SEVERAL_HOSTS : MALFORMED);
  const inQuery = readQuery(query);
  for (const [name, value] of [...Object.entries(inAddress), ...Object.entries(inQuery)]) {
    const fault = faultIn(name, value);
    if (fault) throw refusal(fault);
  }

  const parameters = withEnvironment({ ...inAddress, ...withValues(inQuery) }, env);
  const isSocket = Boolean(parameters.host?.startsWith('/'));
  const ignored = Object.keys(inQuery).filter((name) => name in WITHOUT_EFFECT || (isSocket && name in TLS));
  return { parameters, isSocket, ignored };
}
