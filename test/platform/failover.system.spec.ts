// The set-up in "Outliving a machine" in docs/database.md: a primary and a synchronous replica, behind one address.
import { startPostgres } from '../../scripts/temporary-postgres';
import { bodyOf, codeOf, THROW } from '../support/api';
import { serverDatabase } from '../support/database';
import { defer } from '../support/deferred';
import { followGame } from '../support/events';
import { taba } from '../support/process';
import { tcpProxy } from '../support/proxies';
import { HOUR, startServer } from '../support/server';
import { sleep, together, until } from '../support/waiting';

const { Taba } = globalThis.requireShared('../../client/dist/index.js');

let primary, replica, replication, database, address, servers;

const untilSynchronous = () =>
  until(
    async () => (await database.query(`SELECT FROM pg_stat_replication WHERE sync_state = 'quorum'`)).length,
  );

beforeAll(async () => {
  primary = await startPostgres({ fsync: 'off', client_min_messages: 'error' });
  defer(primary.remove);
  database = await serverDatabase(primary.url);
  [address, replication] = [await tcpProxy(database.url), await tcpProxy(primary.url)];
  replica = await startPostgres(
    {
      fsync: 'off',
      wal_retrieve_retry_interval: 100,
      primary_conninfo: `${replication.url}?application_name=replica`,
    },
    { standbyOf: primary },
  );
  defer(replica.remove);
  await database.query(`ALTER SYSTEM SET synchronous_standby_names = 'ANY 1 (replica)'`);
  await database.query('SELECT pg_reload_conf()');
  await untilSynchronous();
  servers = await together(2, () => startServer({ database: { env: { DATABASE_URL: address.url } } }));
});

it('while the replica is away, no move or retry is acknowledged, and that is an outage', async () => {
  const amira = await servers[0].api.newPlayer();
  const game = await amira.createGame({ seats: ['me', 'me'] });
  const send = () => amira.tryMove(game, THROW, { 'Idempotency-Key': 'first-throw' });
  const uptime = async () => (await database.query('SELECT *, now() FROM uptime'))[0];
  const before = await uptime();

  replication.isSilent = true;
  // Behind a pooler, Taba's timeout cancels a commit's wait for the replica. It then succeeds, with a warning.
  const cancelling = until(async () => {
    await database.query(`SELECT pg_cancel_backend(pid) FROM pg_stat_activity WHERE wait_event = 'SyncRep'`);
    return !replication.isSilent;
  });
  try {
    expect(codeOf(await send())).toBe('503 unavailable');
    await until(async () => (await amira.game(game)).seq > game.seq);
    expect(codeOf(await send())).toBe('503 unavailable');
    await until(() => uptime().then(({ now, alive_at }) => now - alive_at > 5000));
  } finally {
    replication.isSilent = false;
    replication.cut();
    await cancelling;
  }
  const answer = await until(async () => {
    const attempt = await send();
    return attempt.status !== 503 && attempt;
  });
  expect(bodyOf(answer, 201).moves).toEqual((await amira.log(game)).slice(game.seq));
  await until(async () => (await uptime()).outages.length > before.outages.length);
});

it('when the primary dies in mid-play, no acknowledged move and no time is lost, and the games finish', async () => {
  const clients = await Promise.all(
    servers.map(({ url }) => Taba.guest({ url, name: 'Amira', retryDelayMs: 100, retryForMs: HOUR })),
  );
  defer(() => clients.forEach((client) => client.close()));
  const clocks = [{ turnSeconds: 600 }, { turnSeconds: 1800 }, { turnSeconds: 600, reserveSeconds: 600 }];
  const games = await Promise.all(
    clocks.map(async (clock, index) => {
      const dice = { mode: 'seeded', seed: `nile ${index}` };
      const request = { ruleset: 'hyena', seats: ['me', 'open'], options: { trackLength: 20 }, dice, clock };
      const first = await clients[0].create(request);
      const tables = [first, await clients[1].join(first.id)];
      const streams = await Promise.all(servers.map((server) => followGame(server, first)));
      return { id: first.id, tables, streams, acknowledged: [] };
    }),
  );

  // Each game waits at the same point, so that all are in mid-play when the replica is cut off.
  let isCutOff = false;
  const isAtCut = ({ acknowledged }) => acknowledged.length >= 6;
  async function play(game, table) {
    while (await table.waitForTurn()) {
      if (isAtCut(game)) await until(() => isCutOff);
      game.acknowledged.push(...(await table.send(table.game.legalMoves[0])));
    }
  }

  async function failOver() {
    await until(() => games.every(isAtCut));
    // The primary's last writes reach no replica. An asynchronous one would lose what is acknowledged now.
    replication.isSilent = true;
    isCutOff = true;
    await sleep(1000);
    address.isSilent = address.hidesDeath = true;
    primary.crash();
    // The outage is longer than any clock with its reserve.
    await Promise.all(servers.map((server) => server.skip(HOUR)));
    replica.promote();
    address.retarget(replica.url);
    address.isSilent = address.hidesDeath = false;
  }

  await Promise.all([failOver(), ...games.flatMap((game) => game.tables.map((table) => play(game, table)))]);

  for (const { id, tables, streams, acknowledged } of games) {
    const log = await servers[0].api.log({ id });
    expect(acknowledged.map(({ seq }) => log[seq - 1])).toEqual(acknowledged);
    expect(log.filter(({ type, reserveUsedMs }) => type === 'timeout' || reserveUsedMs)).toEqual([]);
    expect(Date.parse(log.at(-1).at) - Date.parse(log[0].at)).toBeGreaterThan(HOUR);
    for (const { game, frames, rewinds } of tables) {
      expect([game.status, rewinds]).toEqual(['finished', 0]);
      expect(frames.slice(1).map(({ entry }) => entry)).toEqual(log);
    }
    for (const stream of streams) {
      await stream.reached(log.length);
      expect(stream.moves).toEqual(log);
    }
  }
  expect(games[2].tables[0].game.seats).toMatchObject([
    { reserveLeftMs: 600_000 },
    { reserveLeftMs: 600_000 },
  ]);
  expect(await taba(['audit'], { DATABASE_URL: address.url })).toMatchObject({ status: 0 });
});
