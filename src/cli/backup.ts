// Runs pg_dump with Taba's own connection settings. Given the URL itself, pg_dump would refuse some of its parameters.
import { spawnSync } from 'node:child_process';
import { createReadStream, mkdtempSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { rootCertificates } from 'node:tls';
import { ServerClient } from '../platform/database/server-client';
import { describeUrl, type Endpoint, findEndpoint } from '../platform/database/server-pool';
import { causeOf, codeOf, UserError } from '../platform/errors/user-error';
import { Settings } from '../platform/settings/settings';

/**
 * Taba's own schema, if it has one. A dump of `public` alone would try to create that schema, which every database has,
 * so then the dump is of all that the role may use.
 */
const SCHEMA_OPTIONS = `
  SELECT CASE current_schema() WHEN 'public'
    THEN ARRAY(SELECT format('--exclude-schema=%I', nspname) FROM pg_namespace WHERE NOT has_schema_privilege(oid, 'USAGE'))
    ELSE ARRAY[format('--schema=%I', current_schema())] END AS options
  WHERE to_regclass('games') IS NOT NULL`;

/** libpq's variables for the same TLS as the endpoint's. It takes certificates only as files, which go in `folder`. */
function tlsVariables({ ssl, ...endpoint }: Endpoint, folder: string): NodeJS.ProcessEnv {
  if (!ssl) return { PGSSLMODE: 'disable' };
  const saved = (name: string, pem: unknown): string => {
    if (typeof pem === 'string') writeFileSync(join(folder, name), pem, { mode: 0o600 });
    return join(folder, name);
  };
  const check = ssl.checkServerIdentity ? 'verify-ca' : 'verify-full';
  return {
    PGSSLMODE: ssl.rejectUnauthorized ? check : 'require',
    PGSSLROOTCERT: saved('roots', ssl.rejectUnauthorized && (ssl.ca ?? rootCertificates.join('\n'))),
    PGSSLCERT: saved('certificate', ssl.cert),
    PGSSLKEY: saved('key', ssl.key),
    PGSSLNEGOTIATION: endpoint.sslnegotiation,
    PGCHANNELBINDING: endpoint.requiresChannelBinding ? 'require' : 'prefer',
  };
}

function runPgDump(options: string[], env: NodeJS.ProcessEnv): void {
  const { status, error } = spawnSync('pg_dump', ['--format=custom', '--no-password', ...options], {
    env: { ...process.env, ...env },
    stdio: 'inherit',
  });
  if (codeOf(error) === 'ENOENT')
    throw new Error("pg_dump is not on the PATH: install Postgres's client programs");
  if (status !== 0) throw error ?? new Error('pg_dump failed');
}

/** A backup replaces an earlier one, or an empty file such as mktemp makes, and nothing else. */
async function checkTarget(file: string): Promise<void> {
  if (!file.trim()) throw new Error("the file's name is empty: give one such as taba.dump");
  const found = statSync(file, { throwIfNoEntry: false });
  if (found?.isDirectory() || file.endsWith('/'))
    throw new Error(`${file} is a folder: name a file, such as ${join(file, 'taba.dump')}`);
  if (!found) return;
  if (!found.isFile() || !['', 'PGDMP'].includes(await text(createReadStream(file, { end: 4 }))))
    throw new Error(`${file} exists, and is not a dump in pg_dump's custom format: give another name`);
}

async function dump(url: string, file: string): Promise<void> {
  await checkTarget(file);
  const endpoint = await findEndpoint(url);
  const client = new ServerClient(endpoint);
  await client.connect();
  const { rows } = await client.query<{ options: string[] }>(SCHEMA_OPTIONS).finally(() => client.end());
  if (rows.length === 0)
    throw new Error("it has none of Taba's tables: check the URL, and the role's search_path");
  // pg_dump empties its session's search_path, and a pooler would hand that session to the players.
  if (client.isPooled && !process.env.DATABASE_LISTEN_URL)
    throw new Error('that is a connection pooler: set DATABASE_LISTEN_URL to the database itself');

  const folder = mkdtempSync(join(tmpdir(), 'taba-backup-'));
  const draft = `${file}.${process.pid}.partial`;
  try {
    writeFileSync(draft, '', { mode: 0o600, flag: 'wx' });
    runPgDump([`--file=${draft}`, ...rows[0].options], {
      PGHOST: client.host,
      PGPORT: String(client.port),
      PGDATABASE: client.database,
      PGUSER: client.user,
      PGPASSWORD: client.password ?? undefined,
      PGOPTIONS: endpoint.options ?? process.env.PGOPTIONS,
      // Taba does not read these, so they would lead pg_dump elsewhere.
      PGHOSTADDR: undefined,
      PGSERVICE: undefined,
      ...tlsVariables(endpoint, folder),
    });
    renameSync(draft, file);
  } finally {
    for (const path of [folder, draft]) rmSync(path, { recursive: true, force: true });
  }
}

export async function backup(file: string): Promise<void> {
  const { databaseUrl, databaseListenUrl: url, dataDir } = new Settings(process.env);
  if (!databaseUrl || !url)
    throw new UserError(
      `DATABASE_URL is not set. To back up the embedded database, stop Taba and copy the folder ${dataDir}`,
    );
  await dump(url, file).catch((error: unknown) => {
    throw new UserError(`Cannot back up the database at ${describeUrl(url)}: ${causeOf(error)}`);
  });
  console.log(`Backed up ${describeUrl(url)} to ${file}.`);
}
