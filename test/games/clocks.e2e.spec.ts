import { codeOf, ONWARD, THROW } from '../support/api';
import { newDatabase } from '../support/database';
import { HOUR, neverDown, startServer } from '../support/server';
import { until } from '../support/waiting';

const DAY = 24 * HOUR;
const summary = (entries) => entries.map(({ seat, type, by }) => `${seat} ${type} ${by}`);

let server, amira;

beforeAll(async () => {
  server = await startServer({ database: await neverDown(await newDatabase()) });
  amira = await server.api.newPlayer();
});

const untilStatus = (game, status) => until(async () => (await amira.game(game)).status === status);

describe('a clock', () => {
  it('forfeits the seat in turn, no sooner than its deadline', async () => {
    const game = await amira.createGame({ seats: ['me', 'bot:random'], clock: { turnSeconds: 1 } });
    expect(Date.parse(game.turn.deadline) - Date.parse(game.updatedAt)).toBe(1000);
    await untilStatus(game, 'finished');
    expect(await amira.game(game)).toMatchObject({
      winner: 1,
      result: { reason: 'timeout', standings: [{}, { seat: 0, outcome: 'timed-out' }] },
    });
    const timeout = (await amira.log(game)).at(-1);
    expect([summary([timeout]), timeout.at >= game.turn.deadline]).toEqual([['0 timeout clock'], true]);
    expect(codeOf(await amira.tryMove(game, THROW))).toBe('409 game-not-active');
  });

  it('lets the bots play on after a timeout', async () => {
    const game = await amira.createGame({
      seats: ['me', 'bot:random', 'bot:random'],
      clock: { turnSeconds: 1 },
    });
    await untilStatus(game, 'finished');
    expect((await amira.game(game)).result).toMatchObject({
      reason: 'completed',
      standings: [{}, {}, { seat: 0, outcome: 'timed-out' }],
    });
  });

  it('on auto plays one turn, however long ago it ran out', async () => {
    const game = await amira.createGame({
      seats: ['me', 'me'],
      options: { firstSeat: 0 },
      clock: { turnSeconds: 3600, onTimeout: 'auto' },
    });
    await server.skip(DAY);
    await until(async () => (await amira.game(game)).seq > 2);
    expect((await amira.move(game, THROW)).moves[0]).toMatchObject({ seq: 5, seat: 1 });
    expect((await amira.log(game)).slice(2, 4).map(({ by }) => by)).toEqual(['clock', 'rules']);
  });

  it('runs only at a choice for a seat that plays on, whose throws follow a timeout', async () => {
    const game = await amira.createGame({
      seats: ['me', 'me'],
      options: { firstSeat: 0 },
      clock: { turnSeconds: 3600, onTimeout: 'auto' },
    });
    await amira.move(game, ONWARD);
    await server.skip(1.5 * HOUR);
    await until(async () => (await amira.game(game)).seq > 4);
    expect((await amira.log(game)).slice(4).filter(({ type }) => type === 'throw')).toMatchObject([
      { seat: 1, by: 'clock' },
      { seat: 0, by: 'player', auto: true },
    ]);
    const record = await amira.read(`/v1/games/${game.id}/record`);
    expect((await amira.post('/v1/records/verify', record)).status).toBe(200);
  });

  it('that runs out in a rated game or rematch in which nobody threw changes no rating', async () => {
    const badr = await server.api.newPlayer();
    const game = await badr.join(await amira.createGame({ rated: true }));
    await server.skip(61_000);
    await untilStatus(game, 'finished');
    await amira.post(`/v1/games/${game.id}/rematch`);
    const rematch = (await badr.post(`/v1/games/${game.id}/rematch`)).body;
    await server.skip(61_000);
    await untilStatus(rematch, 'finished');
    for (const ended of [game, rematch])
      expect(await amira.game(ended)).toMatchObject({
        rated: true,
        result: { reason: 'timeout' },
        ratingChanges: null,
      });
    expect((await badr.read('/v1/players/me')).ratings.hyena).toMatchObject({ games: 0, points: 1000 });
  });

  it('starts afresh with each decision', async () => {
    const request = { seats: ['me', 'me'], clock: { turnSeconds: 3600 } };
    const [moved, idle] = [await amira.createGame(request), await amira.createGame(request)];
    await server.skip(0.5 * HOUR);
    await amira.move(moved, THROW);
    await server.skip(0.7 * HOUR);
    await untilStatus(idle, 'finished');
    expect((await amira.game(moved)).status).toBe('active');
    await server.skip(0.4 * HOUR);
    await untilStatus(moved, 'finished');
  });
});

describe('without a clock', () => {
  it('a waiting game is aborted after a day, and an idle one after 30', async () => {
    const [waiting, idle, slow] = [
      await amira.createGame(),
      await amira.createGame({ seats: ['me', 'me'] }),
      await amira.createGame({ seats: ['me', 'me'] }),
    ];
    await server.skip(DAY + HOUR);
    await untilStatus(waiting, 'aborted');
    expect(summary(await amira.log(waiting))).toEqual(['0 join player', 'null abort clock']);
    expect((await amira.game(idle)).status).toBe('active');
    await amira.move(slow, THROW);

    await server.skip(29 * DAY);
    await untilStatus(idle, 'aborted');
    expect((await amira.move(slow, THROW)).game.status).toBe('active');
  });
});
