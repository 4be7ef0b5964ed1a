import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { unprivileged, unprivilegedFolder } from '../../scripts/temporary-postgres';
import { defer } from './deferred';

/** The files of a certificate for localhost, which a Postgres server can read. */
export function selfSignedCertificate() {
  const folder = unprivilegedFolder('taba-certificate-');
  defer(() => rmSync(folder, { recursive: true }));
  const [certificate, key] = [join(folder, 'cert.pem'), join(folder, 'key.pem')];
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost'.split(' ');
  execFileSync('openssl', [...request, '-keyout', key, '-out', certificate], {
    ...unprivileged(),
    stdio: 'ignore',
  });
  return { certificate, key };
}
