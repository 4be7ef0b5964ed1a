// libpq's meaning of `sslmode`. `pg` has a libpq mode, but that never falls back for `prefer` or `allow`, and knows
// neither `sslrootcert=system` nor the environment's variables.
import { existsSync, readFileSync } from 'node:fs';
import type { ConnectionOptions, SecureVersion } from 'node:tls';
import { causeOf } from '../errors/user-error';
import type { Environment } from '../settings/environment';
import type { ConnectionParameters } from '../settings/postgres-url';

const SYSTEM_ROOTS = [
  '/etc/ssl/certs/ca-certificates.crt',
  '/etc/pki/tls/certs/ca-bundle.crt',
  '/etc/ssl/cert.pem',
];

/** `ssl` is a parameter of `pg`, whose `true` checks the certificate. Its other values are named as modes are. */
const MODE_OF_SSL: Record<string, string | undefined> = {
  true: 'verify-full',
  1: 'verify-full',
  false: 'disable',
  0: 'disable',
};

function modeOf({ sslmode, ssl, sslrootcert, sslcert, sslnegotiation }: ConnectionParameters): string {
  const isDirect = sslnegotiation === 'direct';
  const implied = sslrootcert || sslcert || isDirect ? 'verify-full' : 'prefer';
  const mode = sslmode ?? (ssl ? (MODE_OF_SSL[ssl] ?? ssl) : implied);
  if (isDirect && ['disable', 'allow', 'prefer'].includes(mode))
    throw new Error(`sslnegotiation=direct needs sslmode=require or stricter, not ${mode}`);
  return mode;
}

function readPem(parameter: string, path: string | undefined): string | undefined {
  try {
    return path && readFileSync(path, 'utf8');
  } catch (error) {
    throw new Error(`the file that ${parameter} names cannot be read (${causeOf(error)})`);
  }
}

/** The ways to connect, in the order in which to try them. False means without TLS. */
export function tlsChoices(
  parameters: ConnectionParameters,
  env: Environment,
): (ConnectionOptions | false)[] {
  const mode = modeOf(parameters);
  if (mode === 'disable') return [false];
  const roots = parameters.sslrootcert;
  // If the system has no file of root certificates, Node's built-in ones are used.
  const rootsFile = roots === 'system' ? (env.SSL_CERT_FILE ?? SYSTEM_ROOTS.find(existsSync)) : roots;
  // Anyone can get a certificate from a public authority, so with public roots the host name must be checked
  // too.
  const checksName = mode === 'verify-full' || roots === 'system' || !roots;
  const tls: ConnectionOptions = {
    ca: readPem('sslrootcert', rootsFile),
    crl: readPem('sslcrl', parameters.sslcrl),
    cert: readPem('sslcert', parameters.sslcert),
    key: readPem('sslkey', parameters.sslkey),
    passphrase: parameters.sslpassword,
    minVersion: parameters.ssl_min_protocol_version as SecureVersion | undefined,
    maxVersion: parameters.ssl_max_protocol_version as SecureVersion | undefined,
    rejectUnauthorized: mode.startsWith('verify') || (roots !== undefined && mode !== 'no-verify'),
    ...(!checksName && { checkServerIdentity: () => undefined }),
  };
  if (mode === 'allow') return [false, tls];
  return mode === 'prefer' && !roots ? [tls, false] : [tls];
}
