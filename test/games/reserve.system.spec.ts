import { bodyOf, codeOf, RESIGN, THROW } from '../support/api';
import { serverDatabase } from '../support/database';
import { taba } from '../support/process';
import { HOUR, startServer } from '../support/server';
import { together, until } from '../support/waiting';

const clock = { turnSeconds: 3600, reserveSeconds: 10 * 3600 };
const MINUTE = 60_000;

let database, servers, amira, badr;

const hoursOf = (ms) => Math.round((100 * ms) / HOUR) / 100;
const reserves = ({ seats }) => seats.map(({ reserveLeftMs }) => hoursOf(reserveLeftMs));

async function start(shiftMs = 0) {
  servers = await together(2, () => startServer({ database, shiftMs }));
}

/** Lets time pass with the service up, by moving the last heartbeat on too. */
async function pass(ms) {
  await database.query(
    `CREATE TRIGGER still_up BEFORE UPDATE ON uptime FOR EACH ROW EXECUTE FUNCTION still_up()`,
  );
  await Promise.all(servers.map((server) => server.skip(ms)));
  await until(
    async () => (await database.query('SELECT alive_at FROM uptime'))[0].alive_at > servers[0].now() - 2000,
  );
  await database.query('DROP TRIGGER still_up ON uptime');
}

async function newGame(request = {}) {
  const game = await amira.createGame({
    options: { firstSeat: 0 },
    dice: { mode: 'seeded', seed: 'nile' },
    clock,
    ...request,
  });
  return badr.join(game);
}

beforeAll(async () => {
  database = await serverDatabase();
  await start();
  await database.query(`CREATE FUNCTION still_up() RETURNS trigger LANGUAGE plpgsql AS
    'BEGIN NEW.resumed_at = OLD.resumed_at; NEW.outages = OLD.outages; RETURN NEW; END'`);
  [amira, badr] = [await servers[0].api.newPlayer(), await servers[1].api.newPlayer('Badr')];
});

it('is charged alike by two instances, and neither an outage nor a restart costs or restores any', async () => {
  let game = await newGame();
  const { reserveFrom, deadline } = game.turn;
  expect([reserveFrom, deadline].map((time) => Date.parse(time) - Date.parse(game.updatedAt))).toEqual([
    HOUR,
    11 * HOUR,
  ]);
  await pass(3 * HOUR);
  const { moves, game: moved } = await amira.move(game, THROW);
  expect(moves.map(({ reserveUsedMs = 0 }) => hoursOf(reserveUsedMs))).toEqual([2, 0]);
  expect(reserves(moved)).toEqual([8, 10]);

  await pass(4 * HOUR);
  const shiftMs = servers[0].now() - Date.now();
  await Promise.all(servers.map((server) => server.stop('SIGKILL')));
  await start(shiftMs + 48 * HOUR);
  [amira, badr] = [amira.at(servers[1]), badr.at(servers[0])];
  game = await amira.game(game);
  expect(hoursOf(Date.parse(game.turn.deadline) - servers[0].now() - MINUTE)).toBeCloseTo(7, 1);
  await pass(HOUR + MINUTE);
  game = (await badr.move(game, THROW)).game;
  expect(reserves(game)).toEqual([8, expect.closeTo(6, 1)]);
  expect(reserves(await amira.game(game, `?at=${moved.seq}`))).toEqual([8, 10]);

  await pass(9 * HOUR - MINUTE);
  expect((await amira.game(game)).status).toBe('active');
  await pass(2 * MINUTE);
  game = await until(async () => ((game = await amira.game(game)).result ? game : undefined));
  expect([game.result.reason, game.seats[0].reserveLeftMs]).toEqual(['timeout', 0]);

  const record = await amira.read(`/v1/games/${game.id}/record`);
  expect(bodyOf(await amira.post('/v1/games/import', record), 201).seats).toEqual(game.seats);
  expect(await taba(['audit'], database.env)).toMatchObject({ status: 0 });
  expect(reserves(bodyOf(await amira.post(`/v1/games/${game.id}/rematch`), 201))).toEqual([10, 10]);
});

it('stays at 0 under an auto clock, which then allows only the free time', async () => {
  const game = await newGame({ clock: { ...clock, onTimeout: 'auto' } });
  await pass(11 * HOUR + MINUTE);
  await until(async () => (await badr.game(game)).turn.seat === 1);
  const { turn, seats } = (await badr.move(game, THROW)).game;
  expect([seats[0].reserveLeftMs, turn.deadline]).toEqual([0, turn.reserveFrom]);
});

it('may be in a rated game, and is null in a game that has none', async () => {
  expect((await newGame({ rated: true, options: {}, dice: {} })).clock).toEqual({
    ...clock,
    onTimeout: 'forfeit',
  });
  const game = await newGame({ clock: { turnSeconds: 3600 } });
  expect([game.seats[0].reserveLeftMs, game.turn.reserveFrom]).toEqual([null, null]);
  await amira.move(game, RESIGN);
  expect(JSON.stringify(await amira.read(`/v1/games/${game.id}/record`))).not.toContain('reserve');
});

it.each([0, 30 * 86_400 + 1, 1.5, '120', null])(
  'of %p seconds is refused by name',
  async (reserveSeconds) => {
    const answer = await amira.post('/v1/games', {
      ruleset: 'hyena',
      clock: { turnSeconds: 3, reserveSeconds },
    });
    expect([codeOf(answer), answer.body.errors[0].pointer]).toEqual([
      '400 validation-failed',
      '/clock/reserveSeconds',
    ]);
  },
);
