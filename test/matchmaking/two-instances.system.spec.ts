import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { HOUNDS } from '../support/api';
import { holdTransactions, restoredFixture } from '../support/database';
import { newBot, seek, tryJoin } from '../support/games';
import { operatorOf, WITH_OPERATOR } from '../support/operator';
import { startServer } from '../support/server';
import { together, until } from '../support/waiting';

const SLOW = { clock: { turnSeconds: 3600 } };

let database, servers, pool;

// The database is one that an earlier release stored, with a seek waiting in it.
beforeAll(async () => {
  const saved = JSON.parse(readFileSync(join(__dirname, '../fixtures/format-3/expected.json'), 'utf8'));
  database = await restoredFixture('format-3');
  const env = { ...WITH_OPERATOR, DATABASE_TIMEOUT_MS: '60000' };
  servers = await together(2, () =>
    startServer({ database, env, shiftMs: Date.parse(saved.savedAt) - Date.now() }),
  );
});
beforeEach(() => (pool = randomUUID()));

const at = (index, player) => operatorOf(servers[index]).actingAs(player);
const ask = (index, player, request = {}) => seek(at(index, player), { pool, ...request });
const people = (count) => together(count, () => servers[0].api.newPlayer());
const seated = ({ seats }) => seats.flatMap(({ player }) => player?.id ?? []);

it('a seek keeps its place and its wish through the upgrade', async () => {
  const [{ game_id: id }] = await database.query('SELECT * FROM seeks');
  await servers[0].api.game({ id });
  expect(await seek(await newBot(servers[0].api))).toMatchObject({ id, status: 'active' });
});

/** Holds the first request once it has stored its seek, until the second waits behind it or has been answered. */
async function race(first, second, trigger = 'AFTER INSERT OR UPDATE ON seeks') {
  const hold = await holdTransactions(database, trigger);
  const answers = [first()];
  await hold.untilHeld();
  let isDone = false;
  answers.push(second().finally(() => (isDone = true)));
  await until(async () => isDone || (await hold.waiting()) === 2);
  await hold.release();
  return Promise.all(answers);
}

it('two people who seek at once get one game, though only one accepts bots', async () => {
  const [amira, badr] = await people(2);
  const [{ id }, second] = await race(
    () => ask(0, amira, { acceptBots: true }),
    () => ask(1, badr),
  );
  expect(second).toMatchObject({ id, status: 'active' });
});

it('one who asks twice at once has one seat', async () => {
  const [amira] = await people(1);
  const [first, second] = await race(
    () => ask(0, amira),
    () => ask(1, amira),
  );
  expect(second).toEqual(first);
});

it('a wish that is being narrowed holds for the next seeker', async () => {
  const [[amira], bot] = [await people(1), await newBot(servers[0].api)];
  await ask(0, amira, { acceptBots: true });
  const [, second] = await race(
    () => ask(0, amira),
    () => ask(1, bot),
  );
  expect(seated(second)).toEqual([bot.id]);
});

it('one who is moving to another table is not left in the game that fills their old one', async () => {
  const [[amira, badr], bot] = [await people(2), await newBot(servers[0].api)];
  const THREE = { seatCount: 3, acceptBots: true };
  const old = await ask(0, amira, THREE);
  await ask(0, bot, THREE);
  const [moved, joined] = await race(
    () => ask(0, amira, { seatCount: 3 }),
    () => tryJoin(at(1, badr), old),
  );
  expect([seated(moved), seated(joined.body)]).toEqual([[amira.id], [badr.id, bot.id]]);
});

it('a block between two who wait holds, though the last seat is already being taken', async () => {
  const [amira, badr, carla] = await people(3);
  for (const player of [amira, badr]) await ask(0, player, { seatCount: 3 });
  const hold = await holdTransactions(database, 'AFTER INSERT ON memberships');
  const last = ask(1, carla, { seatCount: 3 });
  await hold.untilHeld();
  await database.query('INSERT INTO blocks VALUES ($1, $2, now())', [badr.id, amira.id]);
  await hold.release();
  expect(seated(await last)).toEqual([amira.id, carla.id]);
});

it('a longer wait that is being asked for is not undone by the next seeker', async () => {
  const [amira, badr] = await people(2);
  const THREE = { ...SLOW, seatCount: 3 };
  await ask(0, amira, THREE);
  const [longer, next] = await race(
    () => ask(0, amira, { ...THREE, expiresInSeconds: 604_800 }),
    () => ask(1, badr, THREE),
  );
  expect(next.expiresAt).toBe(longer.expiresAt);
});

it('random seekers sit only with those whom they accept, in one fast game each, and none wait apart in vain', async () => {
  const KINDS = [{}, { ruleset: HOUNDS }, { seatCount: 3 }, SLOW];
  const [COUNT, EARLY] = [10, 3];
  const seeker = fc.record({
    isBot: fc.constantFrom(false, false, false, true),
    points: fc.constantFrom(900, 1000, 1100, 1300),
    blocks: fc.nat(2 * COUNT),
    acceptBots: fc.boolean(),
    pointsWithin: fc.constantFrom(undefined, 1, 100, 200),
    kinds: fc.subarray(KINDS, { minLength: 1 }),
    instance: fc.nat(1),
  });
  let games = 0;

  async function check(drawn) {
    pool = randomUUID();
    const seekers = await together(COUNT, async (index) => {
      const { id } = await (drawn[index].isBot ? newBot(servers[0].api) : servers[0].api.newPlayer());
      return { ...drawn[index], id };
    });
    for (const { id, blocks } of seekers)
      if (seekers[blocks] && seekers[blocks].id !== id)
        await at(0, { id }).put(`/v1/players/me/blocks/${seekers[blocks].id}`);
    await database.query(
      `INSERT INTO standings (player_id, pool, ruleset, played, won, drawn, rated_games, mu, sigma, rating)
       SELECT id, $1, ruleset, 0, 0, 0, 0, 25, 8, (points - 1000) / 40.0
       FROM json_to_recordset($2) AS seeker (id uuid, points integer), unnest($3::text[]) AS ruleset`,
      [pool, JSON.stringify(seekers), ['hyena', HOUNDS]],
    );
    const accepts = (a, b) =>
      (a.acceptBots || a.isBot || !b.isBot) &&
      Math.abs(a.points - b.points) <= (a.pointsWithin ?? Infinity) &&
      seekers[a.blocks] !== b;
    const allAccept = (ids) => {
      const table = seekers.filter(({ id }) => ids.includes(id));
      return table.every((a) => table.every((b) => a === b || accepts(a, b)));
    };

    // The first few open all their seeks before the rest come, all at once.
    const asked = [];
    const askAll = ({ id, kinds, instance, acceptBots, pointsWithin }) =>
      together(kinds.length, async (index) => {
        const game = await ask((instance + index) % 2, { id }, { ...kinds[index], acceptBots, pointsWithin });
        asked.push({ gameId: game.id, kind: kinds[index] });
      });
    await Promise.all(seekers.slice(0, EARLY).map(askAll));
    const waitedTogether = await database.query(
      'SELECT player_id, game_id FROM seeks WHERE pool = $1 AND is_fast',
      [pool],
    );
    await Promise.all(seekers.slice(EARLY).map(askAll));

    const ids = [...new Set(asked.map(({ gameId }) => gameId))];
    const tables = await together(ids.length, async (index) => ({
      ...(await operatorOf(servers[0]).game({ id: ids[index] })),
      kind: asked.find(({ gameId }) => gameId === ids[index]).kind,
    }));
    for (const table of tables) expect(allAccept(seated(table))).toBe(true);

    const alone = tables.filter(({ status, seats }) => status === 'waiting' && seats.length === 2);
    for (const [a, b] of alone.flatMap((a) => alone.map((b) => [a, b])))
      if (a !== b && a.kind === b.kind) expect(allAccept([...seated(a), ...seated(b)])).toBe(false);

    const active = tables.filter(({ status }) => status === 'active');
    games += active.length;
    for (const { id } of seekers.filter(({ isBot }) => !isBot)) {
      const mine = waitedTogether.filter(({ player_id }) => player_id === id).map(({ game_id }) => game_id);
      expect(
        active.filter((table) => mine.includes(table.id) && seated(table).includes(id)).length,
      ).toBeLessThan(2);
    }
  }

  await fc.assert(fc.asyncProperty(fc.array(seeker, { minLength: COUNT, maxLength: COUNT }), check), {
    seed: 1,
    numRuns: 5,
    endOnFailure: true,
  });
  expect(games).toBeGreaterThan(10);
});
