import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from 'pg';
import { postgresProgram } from '../../scripts/temporary-postgres';
import { defer } from './deferred';
import { QUICK_START } from './process';

/** Removed after the test file, which spares the disk writing most of it. */
export function scratchFolder() {
  const folder = mkdtempSync(join(process.env.TABA_TEST_SCRATCH, 'folder-'));
  defer(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

async function queryServer(url, sql, values?) {
  const client = new Client(url);
  await client.connect();
  try {
    return (await client.query(sql, values)).rows;
  } finally {
    await client.end();
  }
}

/** An empty database on a Postgres server. */
export async function serverDatabase(adminUrl = process.env.TEST_DATABASE_URL) {
  if (!adminUrl)
    throw new Error('This test needs TEST_DATABASE_URL: run it through scripts/temporary-postgres.js');
  const name = `taba_test_${randomUUID().replaceAll('-', '')}`;
  await queryServer(adminUrl, `CREATE DATABASE ${name}`);
  const url = Object.assign(new URL(adminUrl), { pathname: name }).href;
  const port = adminUrl === process.env.TEST_DATABASE_URL && process.env.TEST_POOLER_PORT;
  const env = port
    ? { DATABASE_URL: Object.assign(new URL(url), { port }).href, DATABASE_LISTEN_URL: url }
    : { DATABASE_URL: url };
  return { url, env, query: (sql, values?) => queryServer(url, sql, values) };
}

/** A new database on the Postgres server, restored from the text of a plain dump. */
export async function restoredDatabase(dump) {
  const database = await serverDatabase();
  execFileSync(postgresProgram('psql'), ['-q', '-v', 'ON_ERROR_STOP=1', database.url], { input: dump });
  return database;
}

/** What a release stored in `test/fixtures`, on the Postgres server. */
export const restoredFixture = (name) =>
  restoredDatabase(readFileSync(join(__dirname, '../fixtures', name, 'database.sql')));

/** An embedded database with no rows. It can be queried only while no server has it open. */
export function embeddedDatabase(source = join(process.env.TABA_TEST_SCRATCH, 'template')) {
  const folder = scratchFolder();
  cpSync(source, folder, { recursive: true });
  const query = async (sql) => {
    const output = execFileSync(
      process.execPath,
      [...QUICK_START, join(__dirname, 'embedded-query.js'), folder],
      {
        input: sql,
        encoding: 'utf8',
      },
    );
    const { rows, error } = JSON.parse(output);
    if (error) throw new Error(error);
    return rows;
  };
  return { folder, env: { DATA_DIR: folder }, query };
}

export const newDatabase = async () =>
  process.env.TEST_DATABASE_URL ? serverDatabase() : embeddedDatabase();
