import { startPostgres } from '../../scripts/temporary-postgres';
import { bodyOf, playRound, THROW } from '../support/api';
import { serverDatabase } from '../support/database';
import { defer } from '../support/deferred';
import { followGame, followPlayer } from '../support/events';
import { taba } from '../support/process';
import { seek } from '../support/games';
import { HOUR, startServer } from '../support/server';
import { sleep, together, until } from '../support/waiting';

const OUTAGE_MS = 10_000;

let postgres;

beforeAll(async () => {
  postgres = await startPostgres({ shared_preload_libraries: 'pg_stat_statements' });
  defer(postgres.remove);
});

async function twoInstances(database?, options = {}) {
  database ??= await serverDatabase(postgres.url);
  return together(2, () => startServer({ database, ...options }));
}

describe('a rated game with an 8 s clock, through an outage of 10 s', () => {
  async function serviceDown(servers) {
    await Promise.all(servers.map((server) => server.stop('SIGKILL')));
    await sleep(OUTAGE_MS);
    return twoInstances(servers[0].database);
  }

  async function postgresDown(servers) {
    postgres.crash();
    await sleep(OUTAGE_MS);
    postgres.start();
    return servers;
  }

  it.each([
    ['the service', serviceDown],
    ['Postgres', postgresDown],
  ])('of %s, can still be moved in; if it is not, its deadline then fires once', async (_what, outage) => {
    let servers = await twoInstances();
    const players = await together(2, () => servers[0].api.newPlayer());
    const start = async () =>
      playRound(
        players,
        await players[1].join(await players[0].createGame({ rated: true, clock: { turnSeconds: 8 } })),
      );
    const [retried, idle] = await together(2, start);
    const earliest = Date.now() + OUTAGE_MS + 8000;
    servers = await outage(servers);

    const answer = await until(async () => {
      const attempt = await players[retried.turn.seat].at(servers[1]).tryMove(retried, THROW);
      return attempt.status !== 503 && attempt;
    });
    expect(bodyOf(answer, 201).game.status).toBe('active');
    await until(async () => (await servers[0].api.get('/health/ready')).ok);
    const [{ turn }, other] = await Promise.all(servers.map(({ api }) => api.game(idle)));
    expect([Date.parse(turn.deadline) >= earliest, other.turn]).toEqual([true, turn]);

    const stream = await followGame(servers[0], idle, `?after=${idle.seq}`);
    await until(() => stream.isClosed);
    expect(stream.events).toMatchObject([
      { moves: [], game: { turn } },
      {
        moves: [{ type: 'timeout', seq: idle.seq + 1 }],
        game: { ratingChanges: [{ seat: 0 }, { seat: 1 }] },
      },
    ]);
    expect(stream.moves[0].at >= turn.deadline).toBe(true);
    await Promise.all(servers.map((server) => server.stop()));
  });
});

it('the grace is a minute at most, shortens no clock, changes no past state, and needs every instance to be down', async () => {
  let servers = await twoInstances();
  const { database } = servers[0];
  const amira = await servers[0].api.newPlayer();
  const [late, early] = await Promise.all(
    [3600, 86_400].map((turnSeconds) => amira.createGame({ seats: ['me', 'me'], clock: { turnSeconds } })),
  );
  await amira.move(late, THROW);
  const resumedAt = async () =>
    (await database.query('SELECT resumed_at FROM uptime'))[0].resumed_at.getTime();
  const started = await resumedAt();
  await servers[0].stop('SIGKILL');
  await sleep(6500);
  expect(await resumedAt()).toBe(started);

  await servers[1].stop();
  servers = await twoInstances(database, { shiftMs: 2 * HOUR });
  const { api } = servers[0];
  expect(Date.parse((await api.game(late)).turn.deadline)).toBe((await resumedAt()) + 60_000);
  expect([await api.game(late, '?at=2'), await api.game(early)]).toEqual([late, early]);
  await sleep(600);
  expect((await taba(['audit'], database.env)).status).toBe(0);
  await Promise.all(servers.map((server) => server.stop()));
});

describe('presence, across instances', () => {
  let servers;
  beforeAll(async () => (servers = await twoInstances()));

  const skip = (ms) => Promise.all(servers.map((server) => server.skip(ms)));
  const isOnline = async ({ id }) => (await servers[1].api.read(`/v1/players/${id}`)).online;
  const match = (player) => seek(player, { rated: true });

  it('follows a request or a stream on the other, and ends 30 seconds after', async () => {
    const [asker, listener] = await together(2, () => servers[0].api.newPlayer());
    const stream = await followPlayer(listener);
    await until(() => isOnline(asker));
    await skip(HOUR);
    await until(() => isOnline(listener));
    expect(await isOnline(asker)).toBe(false);

    stream.close();
    await until(async () => (await servers[0].api.get('/metrics')).text.includes('taba_open_streams 0'));
    await skip(15_000);
    expect(await isOnline(listener)).toBe(true);
    await skip(16_000);
    expect(await isOnline(listener)).toBe(false);
  });

  it('pairs a seeker on one with someone present on the other, and not with someone who left', async () => {
    const [gone, watched] = await together(2, () => servers[0].api.newPlayer());
    const [first, second] = await together(2, () => servers[1].api.newPlayer());
    const stale = await match(gone);
    await skip(HOUR);
    const fresh = await match(first);
    expect([fresh.status, (await first.game(stale)).status]).toEqual(['waiting', 'aborted']);
    expect(await match(gone)).toMatchObject({ id: fresh.id, status: 'active' });
    expect((await gone.read('/v1/players/me')).ratings.hyena.games).toBe(0);

    const waiting = await match(watched);
    await followGame(servers[0], waiting);
    await skip(HOUR);
    await until(
      async () =>
        (
          await servers[0].database.query('SELECT FROM presence WHERE id = $1 AND seen_at > $2', [
            waiting.id,
            new Date(servers[0].now() - 10_000),
          ])
        ).length > 0,
    );
    expect(await match(second)).toMatchObject({ id: waiting.id, status: 'active' });
  });

  it('adds no statement to a move', async () => {
    const { api, database } = servers[0];
    const player = await api.newPlayer();
    const game = await player.createGame({ seats: Array(8).fill('me') });
    await database.query('CREATE EXTENSION pg_stat_statements; SELECT pg_stat_statements_reset()');
    const begun = Date.now();
    for (let move = 0; move < 100; move++) await player.move(game, THROW);
    const [{ calls }] = await database.query(
      `SELECT coalesce(sum(calls), 0)::integer AS calls FROM pg_stat_statements WHERE query LIKE '%INTO presence%'`,
    );
    // Each instance shares what it has seen four times a second at most, however much that is.
    expect(calls).toBeLessThanOrEqual(2 * (1 + (Date.now() - begun) / 250));
  });
});
