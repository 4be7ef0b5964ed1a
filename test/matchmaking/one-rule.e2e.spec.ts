// A seeker joins the oldest table of their kind at which everyone accepts everyone else. Each test has a pool of its own.
import { randomUUID } from 'node:crypto';
import { bodyOf, codeOf, HOUNDS } from '../support/api';
import { beat, leave, newBot, seatsFor, seek, tryJoin } from '../support/games';
import { ban, feedOf, operatorOf, WITH_OPERATOR } from '../support/operator';
import { HOUR, startServer } from '../support/server';
import { together, until } from '../support/waiting';

const SLOW = { clock: { turnSeconds: 301 } };
const THREE = { seatCount: 3 };

let server, anyone, operator, pool, amira, badr, carla, dalia;

beforeAll(async () => {
  server = await startServer({ env: WITH_OPERATOR });
  [anyone, operator] = [server.api, operatorOf(server)];
});
beforeEach(async () => {
  [amira, badr, carla, dalia] = await together(4, () => anyone.newPlayer());
  pool = randomUUID();
});

const ask = (player, request = {}) => seek(operator.actingAs(player), { pool, ...request });
const tryAsk = (player, request, headers?) =>
  operator.actingAs(player).post('/v1/matchmaking', { ruleset: 'hyena', pool, ...request }, headers);
const sit = (player, game) => tryJoin(operator.actingAs(player), game);
const block = (player, { id }) => player.put(`/v1/players/me/blocks/${id}`);
const seated = ({ seats }) => seats.flatMap(({ player }) => player?.id ?? []);
const statusOf = async (game) => (await operator.game(game)).status;
const started = ({ id }) => ({ id, status: 'active' });
const verifies = async ({ id }) =>
  (await anyone.post('/v1/records/verify', await anyone.read(`/v1/games/${id}/record`))).status === 200;

/** Gives how many points the winner is then from a newcomer. */
async function win(player) {
  const { id } = await beat(operator, player, await anyone.newPlayer(), { ruleset: 'hyena', pool });
  return Math.abs((await operator.game({ id })).ratingChanges[0].after.points - 1000);
}

describe('a kind of table', () => {
  it('has its own clock and options, however they are spelled', async () => {
    const kinds = [
      {},
      { clock: { turnSeconds: 61 } },
      { clock: { turnSeconds: 60, onTimeout: 'auto' } },
      { options: { trackLength: 20, hunt: true } },
      { clock: { turnSeconds: 60, reserveSeconds: 120 } },
    ];
    const games = await together(kinds.length, async (index) => ask(await anyone.newPlayer(), kinds[index]));
    expect(games).toMatchObject(kinds.map((kind) => ({ ...kind, status: 'waiting' })));
    const spelledOut = { clock: { onTimeout: 'forfeit', turnSeconds: 60 }, options: { hunt: false } };
    expect(await ask(amira, spelledOut)).toMatchObject(started(games[0]));
    expect(await ask(badr, { options: { hunt: true, trackLength: 20 } })).toMatchObject(started(games[3]));
  });

  it.each([
    [{ clock: null }, 'clock'],
    [{ clock: { turnSeconds: 0 } }, 'clock.turnSeconds'],
    [{ rated: true, clock: { turnSeconds: 60, onTimeout: 'auto' } }, 'forfeit clock'],
    [{ rated: true, options: { trackLength: 20 } }, 'defaults in a rated game'],
    [{ options: { trackLength: 1 } }, 'options.trackLength'],
    [{ pointsWithin: 0 }, '1 to 5000'],
    [{ pointsWithin: 5001 }, 'pointsWithin'],
    [{ expiresInSeconds: 0 }, 'expiresInSeconds'],
  ])('cannot be %j, and the seek before stays', async (request, cause) => {
    const game = await ask(amira);
    expect((await tryAsk(amira, request)).body).toMatchObject({
      status: 400,
      detail: expect.stringContaining(cause),
    });
    expect(await operator.all(`/v1/games?playerId=${amira.id}`)).toMatchObject([{ id: game.id, seq: 1 }]);
  });
});

describe('accepting each other', () => {
  it('seats three people together, whatever each says of bots', async () => {
    const game = await ask(amira, { ...THREE, acceptBots: true });
    await ask(badr, THREE);
    expect(await ask(carla, THREE)).toMatchObject(started(game));
  });

  it("holds to both players' ranges, to the point, and takes the oldest table that fits", async () => {
    const gap = await win(amira);
    const first = await ask(amira, { pointsWithin: gap - 1 });
    const second = await ask(badr);
    expect(second.id).not.toBe(first.id);
    await ask(badr, { pointsWithin: gap - 1 });
    expect(await ask(amira, { pointsWithin: gap })).toEqual(first);
    expect(await ask(carla, { pointsWithin: gap })).toMatchObject(started(first));
  });

  it('goes by the points that a waiting player has when the next one comes', async () => {
    const game = await ask(amira, { ...SLOW, pointsWithin: 1 });
    await win(amira);
    expect((await ask(badr, SLOW)).status).toBe('waiting');
    await win(carla);
    expect(await ask(carla, SLOW)).toMatchObject(started(game));
  });

  it.each(['waits', 'comes'])('keeps apart a player who %s and one whom they block', async (who) => {
    const game = await ask(amira);
    await (who === 'waits' ? block(amira, badr) : block(badr, amira));
    expect((await ask(badr)).status).toBe('waiting');
    expect(await ask(carla)).toMatchObject(started(game));
  });

  it.each([
    ['blocks the other', () => block(badr, amira)],
    ['becomes a bot', () => badr.patch('/v1/players/me', { isBot: true })],
    ['is banned', () => ban(operator, badr)],
    ['is erased', () => badr.delete('/v1/players/me')],
  ])('costs a waiting player who %s their seat', async (_what, change) => {
    const { id } = await ask(amira, THREE);
    await ask(badr, THREE);
    await change();
    const game = await ask(carla, { ...THREE, acceptBots: true });
    expect([game.id, seated(game)]).toEqual([id, [amira.id, carla.id]]);
  });

  it('holds for a seat that is taken by hand', async () => {
    await win(dalia);
    const game = await ask(amira, THREE);
    await ask(badr, { ...THREE, pointsWithin: 1 });
    await block(badr, carla);
    const refusals = await together(3, async (index) =>
      sit([carla, dalia, await newBot(anyone)][index], game),
    );
    expect(refusals.map(codeOf)).toEqual(Array(3).fill('403 not-allowed'));
    const joinable = async (player) =>
      (await operator.actingAs(player).all(`/v1/games?joinable=true&createdBy=${amira.id}`)).length;
    const viewers = [carla, dalia, await newBot(anyone), await anyone.newPlayer()];
    expect(await Promise.all(viewers.map(joinable))).toEqual([0, 0, 0, 1]);
    expect(bodyOf(await sit(await anyone.newPlayer(), game), 201)).toMatchObject({ status: 'active' });
  });
});

describe('asking again', () => {
  it('with a wider range moves me to a newer table, and a retry gets the same answer', async () => {
    const gap = await win(amira);
    const [mine, theirs] = [await ask(amira, { ...SLOW, pointsWithin: 1 }), await ask(badr, SLOW)];
    const widen = async () =>
      bodyOf(await tryAsk(amira, { ...SLOW, pointsWithin: gap }, { 'Idempotency-Key': pool }), 201);
    expect([await widen(), await widen()]).toMatchObject([started(theirs), started(theirs)]);
    expect(await statusOf(mine)).toBe('aborted');
    expect(await operator.all(`/v1/games?playerId=${amira.id}&status=waiting`)).toEqual([]);
  });

  it('with a wish that my table does not meet moves me to one of my own', async () => {
    const shared = await ask(amira, { ...THREE, acceptBots: true });
    const bot = await newBot(anyone);
    await ask(bot, THREE);
    expect(seated(await ask(amira, THREE))).toEqual([amira.id]);
    expect(seated(await operator.game(shared))).toEqual([bot.id]);
  });

  it('takes me to a table that has lost the player who refused me', async () => {
    const game = await ask(amira, THREE);
    await ask(badr, THREE);
    await block(badr, carla);
    const apart = await ask(carla, THREE);
    await leave(badr, game);
    expect([seated(await ask(carla, THREE)), await statusOf(apart)]).toEqual([
      [amira.id, carla.id],
      'aborted',
    ]);
  });
});

describe('a player who is away', () => {
  it('loses a fast seat before anyone takes the other by hand, even after a look at the game', async () => {
    const game = await ask(amira);
    await server.skip(120_000);
    await badr.game(game);
    expect(codeOf(await sit(badr, game))).toBe('409 game-not-active');
  });

  it('keeps nobody from a fast table by a wish', async () => {
    const { id } = await ask(amira, THREE);
    await ask(badr, THREE);
    await block(badr, carla);
    await server.skip(31_000);
    await amira.game({ id });
    expect(seated(await ask(carla, THREE))).toEqual([amira.id, carla.id]);
  });

  it('keeps a slow seat until it expires', async () => {
    const kept = await ask(amira, { ...SLOW, expiresInSeconds: 48 * 3600 });
    const lapsed = await ask(amira, { ...SLOW, ...THREE });
    await server.skip(25 * HOUR);
    expect(await ask(badr, SLOW)).toMatchObject(started(kept));
    expect((await ask(badr, { ...SLOW, ...THREE })).id).not.toBe(lapsed.id);
    expect(await until(async () => (await operator.game(lapsed)).abortedBecause)).toBe('expired');
  });
});

it.each([
  ['matchmaking', async () => (await ask(amira), ask(badr))],
  [
    'a bot in the last seat',
    async () =>
      amira.post(`/v1/games/${(await amira.createGame({ clock: { turnSeconds: 60 } })).id}/players`, {
        bot: 'random',
      }),
  ],
  [
    'an organiser',
    () => operator.createGame({ seats: seatsFor(amira, badr), autoJoin: true, clock: { turnSeconds: 300 } }),
  ],
])('a fast game that %s starts withdraws fast seeks only, and a slow one none', async (_who, start) => {
  const games = [await ask(amira, { ruleset: HOUNDS }), await ask(amira, { ruleset: HOUNDS, ...SLOW })];
  await ask(amira, SLOW);
  expect((await ask(carla, SLOW)).status).toBe('active');
  expect(await Promise.all(games.map(statusOf))).toEqual(['waiting', 'waiting']);
  await start();
  expect(await Promise.all(games.map(statusOf))).toEqual(['aborted', 'waiting']);
});

describe("at another's table", () => {
  it('each seeker waits as long as they asked', async () => {
    const forHours = (hours) => ({ ...SLOW, ...THREE, expiresInSeconds: hours * 3600 });
    await ask(amira, forHours(1));
    const game = await ask(badr, forHours(3));
    await ask(badr, { ...SLOW, ...THREE });
    await server.skip(2 * HOUR);
    await until(async () => !seated(await operator.game(game)).includes(amira.id));
    const later = await ask(carla, { ...forHours(1), expiresInSeconds: 60 });
    expect([later.id, later.expiresAt, seated(later)]).toEqual([
      game.id,
      game.expiresAt,
      [carla.id, badr.id],
    ]);
    await server.skip(2 * HOUR);
    await until(async () => (await statusOf(game)) === 'aborted');
    expect(await verifies(game)).toBe(true);
  });

  it('the soonest reminder holds', async () => {
    const nextEvents = feedOf(operator);
    await ask(amira, { turnReminderSeconds: 50 });
    const { id } = await ask(badr, { turnReminderSeconds: 0 });
    const events = (await nextEvents()).filter(({ data }) => data.gameId === id);
    expect(events.map(({ type }) => type)).toContain('turn.waiting');
  });
});
