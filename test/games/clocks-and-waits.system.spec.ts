// No wait of the server's own is charged to a player. Builds of solver tables are held, so that nothing is timed.
import { randomUUID } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Api, bodyOf, codeOf, HOUNDS, ONWARD, playOut, RESIGN, THROW } from '../support/api';
import { holdTransactions, scratchFolder, serverDatabase } from '../support/database';
import { feedOf, operatorOf, WITH_OPERATOR } from '../support/operator';
import { taba } from '../support/process';
import { neverDown, startServer } from '../support/server';
import { together, until } from '../support/waiting';

const TURN_MS = 600_000;
const clock = { turnSeconds: TURN_MS / 1000 };

let database, holdFile, servers, amira, news;

const start = (shiftMs = 0) =>
  startServer({
    database,
    shiftMs,
    env: { ...WITH_OPERATOR, HOLD_BUILDS: holdFile },
    preload: ['held-builds.js'],
  });
const skip = (ms) => Promise.all(servers.map((server) => server.skip(ms)));

beforeAll(async () => {
  holdFile = join(scratchFolder(), 'hold');
  database = await neverDown(await serverDatabase());
  servers = await together(2, () => start());
  amira = await servers[0].api.newPlayer();
  news = feedOf(operatorOf(servers[0]));
});

afterEach(() => rmSync(holdFile, { force: true }));

/** Plays against the expert until a move waits for the table, which each of these games has to itself. */
async function untilPaused(options) {
  writeFileSync(holdFile, '');
  const game = await operatorOf(servers[0])
    .actingAs(amira)
    .createGame({
      ruleset: HOUNDS,
      seats: ['me', 'bot:expert'],
      options: { beads: 2, firstSeat: 0, enterOnAny: true, ...options },
      dice: { mode: 'seeded', seed: 'nile' },
      turnReminderSeconds: 0,
      clock,
    });
  for (let current = game; ;) {
    await skip(TURN_MS - 100_000);
    await news();
    const move = current.legalMoves[0];
    const headers = { 'Idempotency-Key': randomUUID() };
    const send = (player) => player.post(`/v1/games/${game.id}/moves?frames=true`, move, headers);
    const answer = send(amira);
    answer.catch(() => {});
    const stored = await until(async () => {
      const seen = await amira.game(game);
      return seen.seq > current.seq && seen;
    });
    if (stored.turn.seat === 1) return { before: current, paused: stored, answer, send };
    current = bodyOf(await answer, 201).game;
  }
}

describe("a move whose answer needs the bot's table", () => {
  it('counts at once, and the next decision gets its whole time, however long the table takes', async () => {
    const { before, paused, answer, send } = await untilPaused({ guards: false });
    expect(paused).toMatchObject({ status: 'active', turn: { deadline: null } });
    await skip(3 * TURN_MS);
    const retry = send(amira.at(servers[1]));
    expect((await taba(['audit'], database.env)).status).toBe(0);
    expect(await news()).toEqual([]);

    const readyAt = servers[0].now();
    rmSync(holdFile);
    const update = bodyOf(await answer, 201);
    expect(update.game).toMatchObject({ status: 'active', turn: { seat: 0 } });
    expect(Date.parse(update.game.turn.deadline)).toBeGreaterThan(readyAt + TURN_MS - 1000);
    expect(update.moves).toEqual((await amira.log(paused)).slice(before.seq));
    expect(update.frames.map(({ seq }) => seq)).toEqual(update.moves.map(({ seq }) => seq));
    expect(bodyOf(await retry, 201)).toEqual(update);
    expect((await news()).map(({ type, data }) => [type, data.playerId])).toEqual([
      ['turn.waiting', amira.id],
    ]);
    await operatorOf(servers[0]).post(`/v1/admin/games/${paused.id}/abort`);
  });

  it('is answered as soon as an instance that has the table plays on', async () => {
    const options = { bearOffOnAny: true };
    const side = { waiting: 2, track: [], off: 0 };
    const analysis = {
      options: { beads: 2, enterOnAny: true, ...options },
      position: { sides: [side, side] },
      seat: 0,
    };
    bodyOf(await servers[1].api.post(`/v1/rulesets/${HOUNDS}/analysis`, analysis), 200);
    writeFileSync(holdFile, '');
    let game = await amira.createGame({
      ruleset: HOUNDS,
      seats: ['me', 'bot:expert'],
      options: { ...analysis.options, firstSeat: 0 },
      dice: { mode: 'seeded', seed: 'nile' },
      clock,
    });
    const hasChosen = (moves) => moves.some(({ by, type }) => by === 'bot' && type !== 'throw');
    for (let moves = []; !hasChosen(moves);) ({ game, moves } = await amira.move(game, game.legalMoves[0]));
    expect(game.turn.seat).toBe(0);
    await amira.move(game, RESIGN);
  });

  it('leaves a record that verifies and imports, and a game that another instance plays on', async () => {
    const { paused } = await untilPaused({ bridges: false });
    const record = await amira.read(`/v1/games/${paused.id}/record`);
    const imported = bodyOf(await amira.post('/v1/games/import', record), 201);
    expect(imported).toMatchObject({ status: 'aborted', seq: paused.seq + 1 });
    const verify = (given) => amira.post('/v1/records/verify', given);
    expect((await verify(await amira.read(`/v1/games/${imported.id}/record`))).status).toBe(200);
    expect((await verify({ ...record, clock: null })).body.detail).toContain('cut off');

    const shiftMs = servers[0].now() - Date.now();
    await servers[0].stop('SIGKILL');
    rmSync(holdFile);
    await until(async () => (await amira.at(servers[1]).game(paused)).turn.seat === 0);
    servers[0] = await start(shiftMs);
    amira = amira.at(servers[0]);
  });
});

it('a long run of automatic throws is stored in two parts, and answered as one', async () => {
  const request = { seats: ['me', 'bot:random'], dice: { mode: 'seeded', seed: 'sand' } };
  const entriesOf = async (more) =>
    (
      await playOut(amira, await amira.createGame({ ...request, ...more }), { until: ONWARD.until })
    ).answers.map(({ moves }) => moves.map(({ at, ...entry }) => entry));
  const withoutClock = await entriesOf({});
  expect(withoutClock[0].length).toBeGreaterThan(101);
  expect(await entriesOf({ clock })).toEqual(withoutClock);
});

describe('at the deadline', () => {
  const newGame = async () => {
    const badr = await servers[1].api.newPlayer();
    const game = await amira.createGame({ seats: ['me', 'open'], options: { firstSeat: 0 }, clock });
    return badr.join(game);
  };
  const skipTo = (game, ms) => skip(Date.parse(game.turn.deadline) + ms - servers[0].now());

  it('a move that arrived in time counts, though its token is checked after it', async () => {
    const game = await newGame();
    // A replacement token's first use writes, and that write can be held.
    const { token } = bodyOf(await amira.post('/v1/players/me/token'), 201);
    amira = new Api(amira.url, token, amira.id);
    const held = await holdTransactions(database, 'BEFORE UPDATE ON tokens');
    const move = amira.tryMove(game, THROW);
    await held.untilHeld();
    await database.query('UPDATE games SET wake_at = NULL WHERE id = $1', [game.id]);
    await skipTo(game, 5000);
    await held.release();
    expect((await move).status).toBe(201);
  });

  it('a later move is refused, and neither it nor a sweep stores the timeout for a second', async () => {
    const [swept, moved] = [await newGame(), await newGame()];
    await database.query('UPDATE games SET wake_at = NULL WHERE id = $1', [moved.id]);
    await skipTo(moved, 20);
    expect(codeOf(await amira.tryMove(moved, THROW))).toBe('409 game-not-active');
    for (const game of [swept, moved]) {
      const { at } = await until(async () => (await amira.log(game)).find(({ type }) => type === 'timeout'));
      expect(Date.parse(at) - Date.parse(game.turn.deadline)).toBeGreaterThanOrEqual(1000);
    }
  });
});
