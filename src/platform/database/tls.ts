import { existsSync, readFileSync } from 'node:fs';
import type { ConnectionOptions } from 'node:tls';
import { causeOf } from '../errors/user-error';
import type { Environment } from '../settings/environment';

const MODES = ['disable', 'allow', 'prefer', 'require', 'no-verify', 'verify-ca', 'verify-full'];
const TLS_PARAMETERS = ['ssl', 'sslmode', 'sslrootcert', 'sslcert', 'sslkey', 'uselibpqcompat'];
const SYSTEM_ROOTS = [
  '/etc/ssl/certs/ca-certificates.crt',
  '/etc/pki/tls/certs/ca-bundle.crt',
  '/etc/ssl/cert.pem',
];

/**
 * One way to connect to a server. The TLS parameters are taken out of the URL and given in `ssl`, because `pg`
 * interprets them differently from libpq.
 */
export interface Endpoint {
  connectionString: string;
  ssl: false | ConnectionOptions;
}

function readPem(parameter: string, path: string | undefined): string | undefined {
  try {
    return path && readFileSync(path, 'utf8');
  } catch (error) {
    throw new Error(`the file that ${parameter} names cannot be read (${causeOf(error)})`);
  }
}

export function withoutTls(url: string): string {
  const [base, query] = url.split(/\?(.*)/);
  const parameters = new URLSearchParams(query);
  for (const name of TLS_PARAMETERS) parameters.delete(name);
  return parameters.size > 0 ? `${base}?${parameters.toString().replaceAll('+', '%20')}` : base;
}

/** The endpoints to try, in order. It follows libpq's meaning of `sslmode`. */
export function endpointsFor(url: string, env: Environment): Endpoint[] {
  const parameters = new URLSearchParams(url.split(/\?(.*)/)[1]);
  const given = (name: string): string | undefined =>
    parameters.get(name) || env[`PG${name.toUpperCase()}`] || undefined;
  const roots = given('sslrootcert');
  // Without an `sslmode`, giving a certificate or direct negotiation means `verify-full`. So does `ssl=true`,
  // which is a parameter of `pg` and not of libpq.
  const meansVerify = roots ?? given('sslcert') ?? given('sslnegotiation')?.match('direct');
  const fromSsl = {
    true: 'verify-full',
    1: 'verify-full',
    0: 'disable',
    false: 'disable',
    'no-verify': 'no-verify',
  }[parameters.get('ssl') ?? ''];
  const mode =
    parameters.get('sslmode') ?? fromSsl ?? given('sslmode') ?? (meansVerify ? 'verify-full' : 'prefer');
  if (!MODES.includes(mode)) throw new Error(`sslmode must be one of ${MODES.join(', ')}`);

  const plain: Endpoint = { connectionString: withoutTls(url), ssl: false };
  if (mode === 'disable') return [plain];
  // If the system has no file of root certificates, Node's built-in ones are used.
  const rootsFile = roots === 'system' ? (env.SSL_CERT_FILE ?? SYSTEM_ROOTS.find(existsSync)) : roots;
  // Anyone can get a certificate from a public authority, so with public roots the host name must be checked
  // too.
  const checksName = mode === 'verify-full' || roots === 'system' || !roots;
  const ssl: ConnectionOptions = {
    ca: readPem('sslrootcert', rootsFile),
    cert: readPem('sslcert', given('sslcert')),
    key: readPem('sslkey', given('sslkey')),
    rejectUnauthorized: mode.startsWith('verify') || (roots !== undefined && mode !== 'no-verify'),
    ...(!checksName && { checkServerIdentity: () => undefined }),
  };
  const secure = { ...plain, ssl };
  if (mode === 'allow') return [plain, secure];
  return mode === 'prefer' && !roots ? [secure, plain] : [secure];
}
