import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from 'pg';
import { postgresProgram } from '../../scripts/temporary-postgres';
import { defer } from './deferred';
import { QUICK_START } from './process';
import { until } from './waiting';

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

const LOCK = 17;

/** For `holdTransactions`: a write that adds a listing has passed all its checks, and is about to commit. */
export const AT_COMMIT = 'AFTER INSERT ON listings INITIALLY DEFERRED';

/**
 * Stops the service's transactions at a chosen point, so that a race runs the same way every time. `trigger` is that
 * point, as in CREATE TRIGGER: "AFTER INSERT ON listings". Each waits there, with its locks held, until `release`.
 * With `each` as 'STATEMENT', a BEFORE trigger stops a statement before it has locked any row.
 */
export async function holdTransactions({ url }, trigger, condition = 'true', each = 'ROW') {
  const holder = new Client(url);
  await holder.connect();
  defer(() => holder.end());
  await holder.query(`
    CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql AS
      'BEGIN PERFORM pg_advisory_xact_lock_shared(${LOCK}); RETURN coalesce(NEW, OLD); END';
    CREATE ${trigger === AT_COMMIT ? 'CONSTRAINT' : ''} TRIGGER hold ${trigger}
      FOR EACH ${each} WHEN (${condition}) EXECUTE FUNCTION hold();
    SELECT pg_advisory_lock(${LOCK})`);
  const waitingFor = async (kinds) => {
    const sql = 'SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = ANY ($1)';
    return (await holder.query(sql, [kinds])).rowCount;
  };
  return {
    /** How many transactions stand at that point, or behind one that does. */
    waiting: () => waitingFor(['advisory', 'transactionid', 'tuple']),
    untilHeld: () => until(() => waitingFor(['advisory'])),
    /** Waits until `request` is blocked by a held transaction, or has been answered without waiting for it. */
    untilBlockedOrDone(request) {
      let isDone = false;
      void request.finally(() => (isDone = true)).catch(() => {});
      return until(async () => isDone || (await waitingFor(['transactionid', 'tuple'])));
    },
    async release() {
      await holder.query(`SELECT pg_advisory_unlock(${LOCK})`);
      await holder.query('DROP FUNCTION hold CASCADE');
    },
  };
}

/** Notes a game as it is stored. The function that it returns puts that back in place of what came later, as a failover can. */
export async function rewindable(database, { id }) {
  const [{ row }] = await database.query('SELECT to_jsonb(games) AS row FROM games WHERE id = $1', [id]);
  const [{ log }] = await database.query('SELECT json_agg(moves) AS log FROM moves WHERE game_id = $1', [id]);
  const [{ list }] = await database.query(
    `SELECT string_agg(quote_ident(attname), ', ') AS list FROM pg_attribute
     WHERE attrelid = 'games'::regclass AND attnum > 0 AND NOT attisdropped AND attgenerated = '' AND attidentity = ''`,
  );
  // As on a replica, no trigger runs.
  return () =>
    database.query(`SET session_replication_role = replica;
      ALTER TABLE games DISABLE TRIGGER USER;
      ALTER TABLE moves DISABLE TRIGGER USER;
      DELETE FROM moves WHERE game_id = '${id}';
      INSERT INTO moves SELECT * FROM json_populate_recordset(NULL::moves, $log$${JSON.stringify(log)}$log$);
      UPDATE games SET (${list}) = (SELECT ${list} FROM jsonb_populate_record(NULL::games, $row$${JSON.stringify(row)}$row$))
      WHERE id = '${id}';
      ALTER TABLE games ENABLE TRIGGER USER;
      ALTER TABLE moves ENABLE TRIGGER USER`);
}
