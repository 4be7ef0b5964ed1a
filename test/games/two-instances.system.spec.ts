import { rate, rating } from 'openskill';
import { Client } from 'pg';
import { playOut, playRound, RESIGN, THROW } from '../support/api';
import { serverDatabase } from '../support/database';
import { followGame, followPlayer } from '../support/events';
import { HOUR, neverDown, startServer } from '../support/server';
import { tcpProxy } from '../support/proxies';
import { sleep, together, until } from '../support/waiting';

const SOLO = { seats: ['me', 'me'], options: { trackLength: 20 } };
const codes = (answers) => answers.map(({ body }) => body.code ?? 'stored').sort();

let database, servers, amira;

beforeAll(async () => {
  database = await serverDatabase();
  servers = await together(2, () => startServer({ database, env: { HEARTBEAT_SECONDS: '1' } }));
  amira = await servers[0].api.newPlayer();
});

describe('writes through two instances', () => {
  it('a throw whose answer is lost is not thrown again by its retry on the other', async () => {
    const game = await amira.createGame(SOLO);
    const flaky = Object.assign(await tcpProxy(servers[0].url), { losesAnswers: true });
    const key = { 'Idempotency-Key': 'lost' };
    await expect(amira.at(flaky).tryMove(game, THROW, key)).rejects.toThrow();
    const [thrown] = (await amira.log(game)).slice(2);

    const retries = await Promise.all(servers.map((server) => amira.at(server).tryMove(game, THROW, key)));
    expect([retries[1].status, retries[1].body.moves, retries[1].text]).toEqual([
      201,
      [thrown],
      retries[0].text,
    ]);
    expect(await amira.log(game)).toHaveLength(3);
  });

  it('copies of one request that arrive together on both make one throw', async () => {
    const game = await amira.createGame(SOLO);
    const answers = await together(20, (index) =>
      amira.at(servers[index % 2]).tryMove(game, THROW, { 'Idempotency-Key': 'twins' }),
    );
    expect(new Set(answers.map(({ status, text }) => status + text)).size).toBe(1);
    expect(await amira.log(game)).toHaveLength(3);
  });

  it('of 20 moves at one seq, one is stored and 19 are told the new seq', async () => {
    for (let round = 0; round < 5; round++) {
      const game = await amira.createGame(SOLO);
      const answers = await together(20, (index) =>
        amira.at(servers[index % 2]).tryMove(game, { ...THROW, expectedSeq: 2 }),
      );
      expect(codes(answers)).toEqual([...Array(19).fill('stale-seq'), 'stored']);
      expect(answers.map(({ body }) => body.seq ?? body.game.seq)).toEqual(Array(20).fill(3));
    }
  });

  it('of ten who race for the last seat, one is seated, and the game starts once', async () => {
    const players = await together(10, (index) => servers[index % 2].api.newPlayer());
    const game = await amira.createGame({ seats: ['bot:random', 'open'], options: { firstSeat: 0 } });
    expect(
      codes(await Promise.all(players.map((player) => player.post(`/v1/games/${game.id}/players`)))),
    ).toEqual([...Array(9).fill('game-full'), 'stored']);
    expect((await amira.log(game)).map(({ by }) => by)).toEqual(['bot', 'player', 'bot', 'rules']);
  });

  it("a player's rated games that end together on both are each rated once", async () => {
    const [champion, ...rivals] = await together(13, (index) => servers[index % 2].api.newPlayer());
    const games = await Promise.all(
      rivals.map(async (rival) =>
        playRound([champion, rival], await rival.join(await champion.createGame({ rated: true }))),
      ),
    );
    await Promise.all(
      games.flatMap((game, index) => servers.map((server) => rivals[index].at(server).tryMove(game, RESIGN))),
    );

    // The rivals are all new, so the order does not matter, but a lost update would.
    const expected = rivals.reduce((skill) => rate([[skill], [rating()]])[0][0], rating());
    expect(await champion.read('/v1/players/me')).toMatchObject({
      stats: { hyena: { played: 12, won: 12 } },
      ratings: { hyena: { games: 12, mu: expect.closeTo(expected.mu, 9) } },
    });
  });

  it('20 players who ask both for a match at once end up in 10 games', async () => {
    const players = await together(20, (index) => servers[index % 2].api.newPlayer());
    const answers = await Promise.all(
      players.map((player) => player.post('/v1/matchmaking', { ruleset: 'hyena' })),
    );
    expect(new Set(answers.map(({ body }) => body.id)).size).toBe(10);
    expect(answers.filter(({ body }) => body.status === 'active')).toHaveLength(10);
  });

  it('a token retired on one is refused by the other at once', async () => {
    const player = await servers[0].api.newPlayer();
    await player.read('/v1/players/me');
    const { token } = (await player.post('/v1/players/me/token')).body;
    await servers[1].api.get('/v1/players/me', { Authorization: `Bearer ${token}` });
    expect((await player.get('/v1/players/me')).status).toBe(401);
  });
});

describe('streams across instances', () => {
  it('a game stream, a player stream and a long poll hear of a move made on the other', async () => {
    const player = await servers[0].api.newPlayer();
    const game = await player.createGame(SOLO);
    const [stream, mine] = [await followGame(servers[1], game), await followPlayer(player.at(servers[1]))];
    const poll = servers[1].api.read(`/v1/games/${game.id}/moves?after=2&wait=60&limit=1`);
    await playOut(player, game);
    await until(() => stream.isClosed && mine.events.at(-1).status === 'finished');
    const log = await amira.log(game);
    expect([stream.moves, (await poll).items]).toEqual([log, [log[2]]]);
  });

  it('a client cut off after a heartbeat resumes on the other, with no gap or repeat', async () => {
    const game = await amira.createGame(SOLO);
    const network = await tcpProxy(servers[0].url);
    const stream = await followGame(network, game);
    await stream.reached((await amira.move(game, THROW)).game.seq);
    await sleep(1500);
    network.retarget(servers[1].url);
    network.cut();
    await amira.move(game, THROW);
    await until(() => stream.opens === 2);
    await amira.move(game, RESIGN);
    await until(() => stream.isClosed);
    expect(stream.moves).toEqual(await amira.log(game));
  });

  it('SIGTERM with 50 streams open exits cleanly, and they resume elsewhere', async () => {
    const leaving = await startServer({ database });
    const network = await tcpProxy(leaving.url);
    const game = await amira.createGame(SOLO);
    const streams = await together(50, () => followGame(network, game));
    const poll = leaving.api.read(`/v1/games/${game.id}/moves?after=99&wait=60`);
    await until(async () => (await leaving.api.get('/metrics')).text.includes('taba_open_streams 51'));
    network.retarget(servers[1].url);

    const [{ status, stdout }] = await Promise.all([leaving.stop(), amira.move(game, THROW)]);
    // "Stopped" is not logged by an exit that the 4.5 s deadline forces.
    expect([status, stdout.includes('"Stopped"'), (await poll).items]).toEqual([0, true, []]);
    await until(() => streams.every((stream) => stream.opens === 2));
    await amira.move(game, RESIGN);
    await until(() => streams.every((stream) => stream.isClosed));
    const log = await amira.log(game);
    for (const stream of streams) expect(stream.moves).toEqual(log);
  });

  it.each(['is cut', 'goes silent'])(
    'when the LISTEN connection %s, streams get every entry, and it comes back',
    async (fault) => {
      const own = await serverDatabase();
      const network = await tcpProxy(own.url);
      const [writer, reader] = await Promise.all([
        startServer({ database: own }),
        startServer({
          database: own,
          env: { DATABASE_LISTEN_URL: network.url, DATABASE_TIMEOUT_MS: '1500' },
        }),
      ]);
      const listeners = async () =>
        (
          await own.query(
            `SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'`,
          )
        ).map(({ pid }) => pid);
      await until(async () => (await listeners()).length === 2);
      const before = await listeners();
      const player = await writer.api.newPlayer();
      const game = await player.createGame(SOLO);
      const [stream, mine] = [await followGame(reader, game), await followPlayer(player.at(reader))];

      network.isSilent = true;
      if (fault === 'is cut') network.cut();
      for (const move of [THROW, THROW, RESIGN]) {
        const { seq } = (await player.move(game, move)).game;
        await until(() => stream.events.at(-1)?.game.seq === seq && mine.events.at(-1)?.seq === seq);
      }
      expect(stream.moves).toEqual(await player.log(game));
      network.isSilent = false;
      await until(async () => (await listeners()).some((pid) => !before.includes(pid)));
      await Promise.all([writer.stop(), reader.stop()]);
    },
  );

  it('a move is announced to the other instances by NOTIFY', async () => {
    const listener = new Client(database.url);
    const heard = [];
    await listener.connect();
    await listener.on('notification', ({ payload }) => heard.push(payload)).query('LISTEN taba');
    const game = await amira.createGame();
    await until(() => heard.join().includes(game.id)).finally(() => listener.end());
  });
});

it('an instance with a pool of two uses both connections, and no third', async () => {
  const own = await serverDatabase();
  const env = { DATABASE_POOL_SIZE: '2', DATABASE_TIMEOUT_MS: '60000' };
  const { api, stop } = await startServer({ database: { env: { DATABASE_URL: own.url } }, env });
  const player = await api.newPlayer();
  await together(100, () => player.createGame(SOLO));
  expect(
    await own.query(
      `SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'taba'`,
    ),
  ).toHaveLength(2);
  await stop();
});

describe('starting together', () => {
  it('four instances on an empty database all become ready, and each migration runs once', async () => {
    const empty = await serverDatabase();
    const four = await together(4, () => startServer({ database: empty }));
    for (const { api } of four) expect((await api.get('/health/ready')).status).toBe(200);
    expect(
      await empty.query('SELECT DISTINCT count(*)::integer AS runs FROM migrations GROUP BY name'),
    ).toEqual([{ runs: 1 }]);
    await Promise.all(four.map((server) => server.stop()));
  });

  it('two instances fire each deadline once that a dead one left pending', async () => {
    const dying = await startServer({ database: await neverDown(await serverDatabase()) });
    const player = await dying.api.newPlayer();
    const clockOf = (index) => ({ turnSeconds: 3600, onTimeout: index % 2 ? 'auto' : 'forfeit' });
    const games = await together(120, (index) =>
      player.createGame({ seats: ['me', 'me', 'me'], options: { firstSeat: 0 }, clock: clockOf(index) }),
    );
    await dying.stop('SIGKILL');

    const pair = await together(2, () => startServer({ database: dying.database, shiftMs: 2 * HOUR }));
    await until(async () => (await pair[0].api.all('/v1/games')).every(({ seq }) => seq > 3));
    await sleep(1000);
    for (const game of games) {
      const fired = (await pair[1].api.log(game)).filter(({ by }) => by === 'clock');
      expect(fired).toMatchObject([{ seat: 0, type: game.clock.onTimeout === 'auto' ? 'throw' : 'timeout' }]);
    }
  });
});
