import { execFileSync } from 'node:child_process';
import { postgresProgram, startPostgres } from '../../scripts/temporary-postgres';
import { playRound, RESIGN } from '../support/api';
import { embeddedDatabase, restoredDatabase, serverDatabase } from '../support/database';
import { defer } from '../support/deferred';
import { taba } from '../support/process';
import { startServer } from '../support/server';
import { tcpProxy } from '../support/proxies';
import { together, until } from '../support/waiting';

/** Starts a rated game, and gives a function that ends it on a server and says whether ratings changed. */
async function liveGame({ api }) {
  const [amira, badr] = await together(2, () => api.newPlayer());
  const game = await playRound([amira, badr], await badr.join(await amira.createGame({ rated: true })));
  return async (server) => {
    const ended = (await badr.at(server).move(game, RESIGN)).game;
    expect(ended.status).toBe('finished');
    return ended.ratingChanges !== null;
  };
}

const notices = ({ output }) => output.stdout.match(/has been restored/g)?.length ?? 0;

async function expectRestored(server, isRated) {
  expect(await isRated(server)).toBe(false);
  await until(() => notices(server));
  expect(await (await liveGame(server))(server)).toBe(true);
  expect(notices(server)).toBe(1);
}

describe('a data folder', () => {
  let folder, games;

  async function copiedToServer(source) {
    const database = await serverDatabase();
    expect(await taba(['copy', '--from', source.folder, '--to', database.url])).toMatchObject({ status: 0 });
    return startServer({ database });
  }

  beforeAll(async () => {
    const server = await startServer({ database: (folder = embeddedDatabase()) });
    games = await together(2, () => liveGame(server));
    await server.stop();
  });

  it('that is put back from a copy rates no game that was live, even after a restart', async () => {
    const first = await startServer({ database: embeddedDatabase(folder.folder) });
    await expectRestored(first, games[0]);
    await first.stop();
    const second = await startServer({ database: first.database });
    expect([await games[1](second), notices(second)]).toEqual([false, 0]);
  });

  it('stays restored through taba copy', async () => {
    await expectRestored(await copiedToServer(embeddedDatabase(folder.folder)), games[0]);
  });

  it('is not restored by taba copy, nor by a restart', async () => {
    for (const server of [await copiedToServer(folder), await startServer({ database: folder })])
      expect([await games[0](server), notices(server)]).toEqual([true, 0]);
  });
});

describe('a Postgres server', () => {
  let postgres, database, address, server;
  const untilReconnected = () =>
    until(async () => (await together(12, () => server.api.get('/health/ready'))).every(({ ok }) => ok));

  beforeAll(async () => {
    postgres = await startPostgres({ fsync: 'off' });
    defer(postgres.remove);
    database = await serverDatabase(postgres.url);
    address = await tcpProxy(database.url);
    server = await startServer({ database: { env: { DATABASE_URL: address.url } } });
  });

  it('is not restored by a crash, nor by a vacuum', async () => {
    const isRated = await liveGame(server);
    await database.query('VACUUM (FULL, FREEZE) uptime');
    postgres.crash();
    postgres.start();
    await untilReconnected();
    expect([await isRated(server), notices(server)]).toEqual([true, 0]);
  });

  it('that loads a dump rates no game that was live, even before a heartbeat has noticed', async () => {
    const games = await together(2, () => liveGame(server));
    const dump = execFileSync(postgresProgram('pg_dump'), [database.url]);
    await expectRestored(await startServer({ database: await restoredDatabase(dump) }), games[0]);

    const unnoticed = await restoredDatabase(dump);
    await unnoticed.query(`
      CREATE FUNCTION keep_mark() RETURNS trigger LANGUAGE plpgsql AS
        'BEGIN NEW.mark = OLD.mark; NEW.restored_at = NULL; RETURN NEW; END';
      CREATE TRIGGER keep_mark BEFORE UPDATE ON uptime FOR EACH ROW EXECUTE FUNCTION keep_mark()`);
    expect(await games[1](await startServer({ database: unnoticed }))).toBe(false);
  });

  it('nor does a replica that takes over under a running instance', async () => {
    const isRated = await liveGame(server);
    const replica = await startPostgres({ fsync: 'off' }, { standbyOf: postgres });
    defer(replica.remove);
    postgres.crash();
    replica.promote();
    address.retarget(replica.url);
    await untilReconnected();
    await expectRestored(server, isRated);
  });
});
