import { codeOf, THROW } from '../support/api';
import { HOUR, startServer } from '../support/server';
import { until } from '../support/waiting';

const DAY = 24 * HOUR;
const summary = (entries) => entries.map(({ seat, type, by }) => `${seat} ${type} ${by}`);

let server, amira;

beforeEach(async () => {
  server = await startServer();
  amira = await server.api.newPlayer();
});
afterEach(() => server.stop());

async function travel(shiftMs) {
  await server.stop('SIGKILL');
  server = await startServer({ database: server.database, shiftMs });
  amira = amira.at(server);
}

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

  it('on auto plays one turn after a restart, however long the server was away', async () => {
    const game = await amira.createGame({
      seats: ['me', 'me'],
      options: { firstSeat: 0 },
      clock: { turnSeconds: 3600, onTimeout: 'auto' },
    });
    await travel(DAY);
    await until(async () => (await amira.game(game)).seq > 2);
    expect((await amira.move(game, THROW)).moves[0]).toMatchObject({ seq: 5, seat: 1 });
    expect((await amira.log(game)).slice(2, 4).map(({ by }) => by)).toEqual(['clock', 'rules']);
  });

  it('starts afresh with each decision', async () => {
    const request = { seats: ['me', 'me'], clock: { turnSeconds: 3600 } };
    const [moved, idle] = [await amira.createGame(request), await amira.createGame(request)];
    await travel(0.5 * HOUR);
    await amira.move(moved, THROW);
    await travel(1.2 * HOUR);
    await untilStatus(idle, 'finished');
    expect((await amira.game(moved)).status).toBe('active');
    await travel(1.6 * HOUR);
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
    await travel(DAY + HOUR);
    await untilStatus(waiting, 'aborted');
    expect(summary(await amira.log(waiting))).toEqual(['0 join player', 'null abort clock']);
    expect((await amira.game(idle)).status).toBe('active');
    await amira.move(slow, THROW);

    await travel(30 * DAY + HOUR / 2);
    await untilStatus(idle, 'aborted');
    expect((await amira.move(slow, THROW)).game.status).toBe('active');
  });
});
