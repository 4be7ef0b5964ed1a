import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from 'pg';
import { Api, codeOf } from '../support/api';
import { embeddedDatabase, restoredFixture, scratchFolder } from '../support/database';
import { defer } from '../support/deferred';
import { tap } from '../support/events';
import { readText } from '../support/working-copy';
import { MAIN, preloading, QUICK_START, run, taba } from '../support/process';
import { launchServer, untilReady } from '../support/server';
import { sleep, until } from '../support/waiting';

const NEWER = /A newer release of Taba has migrated this database.*NextRelease9999999999999/;

const standInOf = async ({ output }) =>
  new Api(await until(() => /Answering 503 at (\S+): /.exec(output.stdout)?.[1]));

async function expectOnlyLive(api, reason) {
  expect(await api.read('/health/live')).toEqual({ status: 'ok' });
  for (const answer of [
    await api.get('/health/ready'),
    await api.get('/v1/games'),
    await api.post('/v1/players', { name: 'Late' }),
  ]) {
    expect([codeOf(answer), answer.body.detail]).toEqual(['503 unavailable', expect.stringMatching(reason)]);
    // A page on another site must be able to read it.
    expect(answer.headers).toMatchObject({ 'retry-after': '2', 'access-control-allow-origin': '*' });
  }
}

async function connect({ url }) {
  const client = await new Client(url).connect();
  defer(() => client.end());
  return client;
}

describe('on a Postgres server', () => {
  const saved = JSON.parse(readText('test/fixtures/format-2/expected.json'));
  let database, server, amira;

  it("an upgrade waits for an old instance's transaction without a deadlock, and is live meanwhile", async () => {
    database = await restoredFixture('format-2');
    const old = await connect(database);
    await old.query('BEGIN');
    await old.query('UPDATE players SET banned = true WHERE id = $1', [saved.players[1].profile.id]);

    server = await launchServer({ database, shiftMs: Date.parse(saved.savedAt) - Date.now() });
    const api = await standInOf(server);
    await until(
      async () =>
        (
          await database.query(
            'SELECT FROM pg_locks WHERE NOT granted AND database = (SELECT oid FROM pg_database WHERE datname = current_database())',
          )
        ).length,
    );
    await expectOnlyLive(api, /being upgraded/);
    // A migration rebuilds this table.
    await old.query('UPDATE listings SET shelf = shelf');
    await until(() => server.output.stdout.includes('Waiting for other transactions'));
    await old.query('COMMIT');

    expect(await untilReady(server)).toBe(api.url);
    expect(server.output.stdout).toMatch(/Applying migration 1 of \d+: Jobs.*Upgraded the database in/s);
    amira = new Api(api.url, saved.players[0].token);
    // The migration that finishes bans saw this one.
    await until(async () => (await amira.game(saved.games['hounds-live'])).status === 'finished');
  });

  it('an instance stands down when a newer release migrates', async () => {
    const live = saved.games['hyena-live'];
    const stream = await tap(`${amira.url}/v1/games/${live.id}/events`);
    const next = await run(
      process.execPath,
      [...QUICK_START, ...preloading('next-release.js'), MAIN, 'migrate'],
      {
        env: database.env,
      },
    );
    expect(next.stdout).toContain('Applied NextRelease9999999999999');
    await until(() => NEWER.test(server.output.stdout) && stream.isEnded);
    await expectOnlyLive(amira, /older than its database/);

    // Without the triggers, only the instance itself keeps its heartbeat from being written.
    await database.query('ALTER TABLE uptime DISABLE TRIGGER USER');
    const heartbeat = () => database.query('SELECT alive_at FROM uptime');
    const before = await heartbeat();
    await sleep(1500);
    expect(await heartbeat()).toEqual(before);
    expect((await server.stop()).status).toBe(0);
  });

  it('the database refuses an instance that has not noticed the newer release', async () => {
    // This hides the newer migration, and leaves its triggers.
    await database.query(`DELETE FROM migrations WHERE name LIKE 'NextRelease%'`);
    const unaware = await launchServer({ database, shiftMs: Date.parse(saved.savedAt) - Date.now() });
    const player = amira.at({ url: await untilReady(unaware) });
    const live = await player.game(saved.games['hyena-live']);
    expect(codeOf(await player.tryMove(live, live.legalMoves[0]))).toBe('503 unavailable');
    expect(codeOf(await player.patch('/v1/players/me', { name: 'Late' }))).toBe('503 unavailable');
    expect((await player.game(live)).seq).toBe(live.seq);
  });
});

it('a restored dump has statistics before the first migration runs', async () => {
  const database = await restoredFixture('format-2');
  await database.query(`
    CREATE TABLE analysed (tables name[]);
    CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS
      'BEGIN INSERT INTO analysed SELECT array_agg(DISTINCT tablename) FROM pg_stats; RETURN NEW; END';
    CREATE TRIGGER note AFTER INSERT ON migrations FOR EACH ROW EXECUTE FUNCTION note()`);
  expect(await taba(['migrate'], database.env)).toMatchObject({ status: 0 });
  expect((await database.query('SELECT tables::text[] FROM analysed LIMIT 1'))[0].tables).toEqual(
    expect.arrayContaining(['games', 'listings', 'memberships', 'players']),
  );
});

describe('on the embedded database', () => {
  let database;

  it('an upgrade is live between its statements, and logs what it is doing', async () => {
    database = embeddedDatabase();
    const hold = join(scratchFolder(), 'hold');
    writeFileSync(hold, '');
    const server = await launchServer({
      database,
      preload: 'next-release.js',
      env: { TABA_TEST_HOLD_FILE: hold },
    });
    const api = await standInOf(server);
    await until(() => server.output.stdout.includes('Applying migration 1 of 1: NextRelease'));
    await expectOnlyLive(api, /being upgraded/);
    rmSync(hold);
    await untilReady(server);
    expect((await api.get('/health/ready')).status).toBe(200);
    await server.stop();
  });

  it('an older release then says so: its server answers 503, and its commands fail', async () => {
    const server = await launchServer({ database });
    await expectOnlyLive(await standInOf(server), /older than its database/);
    expect(await server.stop()).toMatchObject({ status: 0, stdout: expect.stringMatching(NEWER) });
    expect(server.output.stdout).not.toContain('Taba is ready');
    expect(await taba(['audit'], database.env)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(NEWER),
    });
  });
});
