import { execFileSync } from 'node:child_process';
import { postgresProgram, startPostgres } from '../../scripts/temporary-postgres';
import { bodyOf, codeOf, RESIGN } from '../support/api';
import { embeddedDatabase, serverDatabase } from '../support/database';
import { defer } from '../support/deferred';
import { bashBlocks } from '../support/working-copy';
import { ADMIN_KEY, ban, operatorOf, WITH_OPERATOR } from '../support/operator';
import { run } from '../support/process';
import { HOUR, startServer } from '../support/server';
import { tcpProxy } from '../support/proxies';
import { together, until } from '../support/waiting';

const eventsAfter = (server, cursor = '') =>
  operatorOf(server).get(`/v1/admin/events?limit=1000&cursor=${cursor}`);

/** Makes one event for each game, and gives the cursor after them. */
async function createGames(server, count) {
  const player = await server.api.newPlayer();
  const games = await together(count, () => player.createGame());
  return { ids: games.map(({ id }) => id), cursor: bodyOf(await eventsAfter(server), 200).nextCursor };
}

async function expectRefused(server, cursor) {
  const answer = await eventsAfter(server, cursor);
  expect([codeOf(answer), answer.body.detail]).toEqual([
    '400 validation-failed',
    expect.stringContaining('read again with no cursor'),
  ]);
}

/** `backUp` and `restore` each give the server that runs afterwards. Returns that server and two cursors. */
async function expectCursorsToSurvive(server, { backUp, restore }) {
  const kept = await createGames(server, 2);
  const lost = await createGames(await backUp(), 3);
  server = await restore();
  await expectRefused(server, lost.cursor);
  const later = await createGames(server, 5);
  await expectRefused(server, lost.cursor);
  const { items } = bodyOf(await eventsAfter(server, kept.cursor), 200);
  expect(items.map(({ data }) => data.gameId).sort()).toEqual(later.ids.sort());
  expect(bodyOf(await eventsAfter(server, later.cursor), 200).items).toEqual([]);
  return { server, kept: kept.cursor, lost: lost.cursor };
}

it('after a copy of the data folder is put back, a cursor from the lost time is refused for good', async () => {
  const start = (database) => startServer({ database, env: WITH_OPERATOR });
  let server = await start(embeddedDatabase());
  let copy;
  const { kept, lost } = await expectCursorsToSurvive(server, {
    async backUp() {
      await server.stop();
      copy = embeddedDatabase(server.database.folder);
      return (server = await start(server.database));
    },
    async restore() {
      await server.stop();
      return (server = await start(copy));
    },
  });
  await server.skip(31 * 24 * HOUR);
  await until(async () =>
    (await eventsAfter(server)).body.items.every(({ type }) => type !== 'game.created'),
  );
  await expectRefused(server, lost);
  expect((await eventsAfter(server, kept)).body.detail).toContain('only 30 days');
});

describe('on a Postgres server', () => {
  let postgres, database, address, server;
  const untilReconnected = async () => {
    await until(async () =>
      (await together(12, () => server.api.get('/health/ready'))).every(({ ok }) => ok),
    );
    return server;
  };
  const dump = () => execFileSync(postgresProgram('pg_dump'), [database.url]);

  /** Under the same name, so that the running instance finds it. */
  async function restoreDump(text) {
    const [draft, name] = [await serverDatabase(postgres.url), new URL(database.url).pathname.slice(1)];
    const psql = (url, input) =>
      execFileSync(postgresProgram('psql'), ['-qv', 'ON_ERROR_STOP=1', url], { input });
    psql(draft.url, text);
    psql(
      postgres.url,
      `DROP DATABASE ${name} (FORCE); ALTER DATABASE ${new URL(draft.url).pathname.slice(1)} RENAME TO ${name}`,
    );
    return untilReconnected();
  }

  beforeAll(async () => {
    postgres = await startPostgres({ fsync: 'off' });
    defer(postgres.remove);
    database = await serverDatabase(postgres.url);
    address = await tcpProxy(database.url);
    server = await startServer({ database: { env: { DATABASE_URL: address.url } }, env: WITH_OPERATOR });
  });

  it('so is one after a dump is restored', async () => {
    let text;
    await expectCursorsToSurvive(server, {
      backUp: () => ((text = dump()), server),
      restore: () => restoreDump(text),
    });
  });

  it('a restore brings back what the backup page warns of, and its steps put that right', async () => {
    const operator = operatorOf(server);
    const [amira, erased, pardoned] = await together(3, (index) => server.api.newPlayer(`Player ${index}`));
    const game = await amira.createGame({ seats: ['me', 'bot:random'] });
    await ban(operator, pardoned);
    const text = dump();

    await operator.delete(`/v1/admin/players/${erased.id}`);
    await ban(operator, pardoned, false);
    const { dice } = (await amira.move(game, RESIGN)).game;
    expect(dice.seed).toEqual(expect.any(String));
    await restoreDump(text);

    expect((await erased.read('/v1/players/me')).name).toBe('Player 1');
    expect(codeOf(await pardoned.get('/v1/players/me'))).toBe('403 banned');
    expect(await amira.game(game)).toMatchObject({ status: 'active', dice: { commitment: dice.commitment } });

    const steps = await run(
      'bash',
      ['-e', '-o', 'pipefail', '-c', bashBlocks('docs/database.md', server.url).join('')],
      {
        env: { ADMIN_KEYS: ADMIN_KEY, ERASED: erased.id, UNBANNED: pardoned.id },
      },
    );
    expect(steps).toMatchObject({ status: 0, stderr: '' });
    expect((await erased.get('/v1/players/me')).status).toBe(401);
    expect((await pardoned.get('/v1/players/me')).status).toBe(200);
    expect(await amira.game(game)).toMatchObject({ status: 'aborted', dice: { seed: dice.seed } });
  });

  it('and so is one after a recovery to an earlier point in time', async () => {
    let recovered;
    await expectCursorsToSurvive(server, {
      async backUp() {
        recovered = await startPostgres({ fsync: 'off' }, { standbyOf: postgres });
        defer(recovered.remove);
        recovered.crash();
        return server;
      },
      restore() {
        postgres.crash();
        recovered.start();
        recovered.promote();
        address.retarget(recovered.url);
        return untilReconnected();
      },
    });
  });
});
