import { Client } from 'pg';
import { startPostgres, postgresProgram } from '../../scripts/temporary-postgres';
import { THROW } from '../support/api';
import { serverDatabase } from '../support/database';
import { defer } from '../support/deferred';
import { readText } from '../support/working-copy';
import { MAIN, preloading, QUICK_START, run } from '../support/process';
import { startServer } from '../support/server';
import { together, until } from '../support/waiting';

let postgres;

beforeAll(async () => {
  // Roles belong to a whole server, so this one is not shared.
  postgres = await startPostgres({ fsync: 'off' });
  defer(postgres.remove);
  await (
    await serverDatabase(postgres.url)
  ).query('CREATE ROLE anon; CREATE ROLE authenticated; CREATE ROLE service LOGIN');
});

/** A database that grants all that is new to the web roles, and holds an application of the operator's own. */
async function hostedDatabase(dump = '') {
  const database = await serverDatabase(postgres.url);
  for (const kind of ['TABLES', 'SEQUENCES', 'FUNCTIONS'])
    await database.query(
      `ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT ALL ON ${kind} TO anon, authenticated`,
    );
  await database.query('CREATE TABLE own_notes (id serial)');
  const loaded = await run(postgresProgram('psql'), ['-qv', 'ON_ERROR_STOP=1', database.url], {
    input: dump,
  });
  expect(loaded).toMatchObject({ status: 0 });
  return database;
}

const OWN = ['own_notes', 'own_notes_id_seq'];

async function openToWeb(database) {
  const rows = await database.query(`
    SELECT relname AS name FROM pg_class, unnest('{anon,authenticated}'::text[]) AS role
    WHERE relnamespace = 'public'::regnamespace AND CASE relkind WHEN 'S' THEN has_sequence_privilege(role, oid, 'USAGE, SELECT, UPDATE')
      ELSE has_table_privilege(role, oid, 'SELECT, INSERT, UPDATE, DELETE, TRUNCATE, REFERENCES, TRIGGER') END
    UNION SELECT proname FROM pg_proc WHERE pronamespace = 'public'::regnamespace
      AND (proacl::text ~ 'anon|authenticated' OR prosecdef AND has_function_privilege('anon', oid, 'EXECUTE'))
    ORDER BY name`);
  return rows.map(({ name }) => name);
}

async function migrate({ url }, ...preload) {
  const args = [...QUICK_START, ...preloading(...preload), MAIN, 'migrate'];
  expect(await run(process.execPath, args, { env: { DATABASE_URL: url } })).toMatchObject({ status: 0 });
}

it("an earlier release's database is shut to the web roles, but not to one that the operator chose", async () => {
  const database = await hostedDatabase(readText('test/fixtures/format-3/database.sql'));
  expect(await openToWeb(database)).toEqual(
    expect.arrayContaining(['games', 'migrations', 'append_changes']),
  );
  await migrate(database);
  expect(await openToWeb(database)).toEqual(OWN);
  const change = JSON.stringify([{ id: crypto.randomUUID() }]);
  await expect(
    database.query(`SET ROLE anon; SELECT append_changes('${change}', now(), NULL)`),
  ).rejects.toThrow('permission denied');

  await database.query(`
    GRANT ALL ON ALL TABLES IN SCHEMA public TO service; GRANT ALL ON ALL SEQUENCES IN SCHEMA public TO service;
    CREATE VIEW own_totals AS SELECT count(*) FROM games; GRANT SELECT ON games TO PUBLIC`);
  await migrate(database);
  expect(await openToWeb(database)).toEqual([...OWN, 'own_totals']);
  const env = { DATABASE_URL: database.url.replace('postgres@', 'service@') };
  const amira = await (await startServer({ database: { env } })).api.newPlayer();
  await amira.move(await amira.createGame({ seats: ['me', 'me'] }), THROW);
});

it('so is a new one, with all that a later release adds, and again once it is restored', async () => {
  const database = await hostedDatabase();
  await migrate(database, 'release-with-views.js');
  expect(await openToWeb(database)).toEqual(OWN);

  const dump = await run(postgresProgram('pg_dump'), ['--exclude-table=own_*', database.url]);
  const restored = await hostedDatabase(dump.stdout);
  expect(await openToWeb(restored)).toEqual(expect.arrayContaining(['tokens', 'later_seeds']));
  await migrate(restored, 'release-with-views.js');
  expect(await openToWeb(restored)).toEqual(OWN);
});

it('two instances that start together both shut them out', async () => {
  const database = await hostedDatabase();
  await migrate(database);
  await database.query('GRANT SELECT ON games TO anon');
  const holder = await new Client(database.url).connect();
  defer(() => holder.end());
  // Holds a transaction that has revoked, and not yet committed.
  await holder.query(`
    CREATE FUNCTION hold() RETURNS event_trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_advisory_xact_lock_shared(17); END';
    CREATE EVENT TRIGGER hold ON ddl_command_end WHEN TAG IN ('REVOKE') EXECUTE FUNCTION hold();
    SELECT pg_advisory_lock(17)`);
  const starts = together(2, () => migrate(database));
  await until(async () => (await database.query('SELECT FROM pg_locks WHERE NOT granted')).length === 2);
  await holder.query('SELECT pg_advisory_unlock(17)');
  await starts;
  expect(await openToWeb(database)).toEqual(['hold', ...OWN]);
});
