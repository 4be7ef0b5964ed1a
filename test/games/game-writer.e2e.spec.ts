/** @jest-environment ./test/support/pglite-environment.js */
import { randomUUID } from 'node:crypto';
import { DataSource } from 'typeorm';
import { seatAll } from '../../src/engine/referee/seating';
import { WakeTimesRepository } from '../../src/games/deadlines/wake-times.repository';
import { GameReader } from '../../src/games/game-reader';
import { planGame } from '../../src/games/new-game';
import { append, Committer } from '../../src/games/writing/committer';
import { Decider, TooLong } from '../../src/games/writing/decider';
import { GameWriter } from '../../src/games/writing/game-writer';
import { gameTopic } from '../../src/platform/wakeups/topics';
import { Wakeups } from '../../src/platform/wakeups/wakeups';
import { openStore } from '../support/store';
import { together } from '../support/waiting';

const playerId = randomUUID();
const throwDice = (referee) => referee.submit(referee.throwCommand(), 'player');
const resign = (referee) => referee.submit({ type: 'resign', seat: 0 }, 'player');
const keyOf = (fingerprint = 'same') => ({ playerId, key: randomUUID(), fingerprint });

let source, writer, decider, reader, wakeups, heard, failure;

beforeAll(async () => {
  const listener = {
    on: ['created', 'seated', 'started', 'ended'],
    async apply(_transaction, _change, transitions) {
      if (failure) throw failure;
      heard.push(transitions);
    },
  };
  const store = await openStore();
  store.get(Committer).use([listener]);
  [writer, decider, reader, wakeups] = [GameWriter, Decider, GameReader, Wakeups].map((token) =>
    store.get(token),
  );
  source = store.get(DataSource);
  await source.query(`INSERT INTO players (id, name, created_at) VALUES ($1, 'Amira', now())`, [playerId]);
});
beforeEach(() => ([heard, failure] = [[], undefined]));

async function create(request = {}, createdAt = Date.now()) {
  const { game, arrivals } = planGame(
    { ruleset: 'hyena', rulesVersion: 1, seats: ['me', 'me'], ...request },
    playerId,
    new Date(createdAt),
  );
  const decide = () => decider.decide(game, (referee) => seatAll(referee, arrivals));
  return (await writer.write(async () => ({ ...(await decide()), isNew: true }))).game;
}

const logOf = async ({ id }) => (await reader.entries(await reader.find(id, {}))).map(({ type }) => type);

describe('GameWriter', () => {
  it('decides again, on the new state, after losing a race', async () => {
    const { id } = await create();
    const seqsSeen = [];
    const { moves } = await writer.write(async () => {
      const game = await writer.open(id, {});
      if (seqsSeen.push(game.state.seq) === 1) await writer.update(id, {}, throwDice);
      return decider.decide(game, throwDice);
    });
    expect([seqsSeen, moves]).toMatchObject([[2, 3], [{ seq: 4, seat: 1 }]]);
  });

  it('answers a used key from the log, even where the request would now be refused', async () => {
    const [game, key] = [await create(), keyOf()];
    const { moves } = await writer.update(game.id, {}, resign, { key });
    expect(await writer.update(game.id, {}, resign, { key })).toMatchObject({
      moves,
      game: { state: { seq: 3 } },
    });
    await expect(
      writer.update(game.id, {}, resign, { key: { ...key, fingerprint: 'other' } }),
    ).rejects.toMatchObject({
      code: 'idempotency-key-reused',
    });
    expect(await logOf(game)).toEqual(['join', 'join', 'resign']);
  });

  it("turns the rules' refusal into a problem with the seq and the legal moves", async () => {
    const { id } = await create();
    const pass = (referee) => referee.submit({ type: 'move', seat: 0, attempt: { type: 'pass' } }, 'player');
    await expect(writer.update(id, {}, pass)).rejects.toMatchObject({
      code: 'illegal-move',
      extras: { seq: 2, legalMoves: [{ type: 'throw' }] },
    });
  });

  it('gives up with a 503 on a race that it can never win', async () => {
    const stale = await create();
    await writer.update(stale.id, {}, throwDice);
    await expect(writer.write(() => decider.decide(stale, throwDice))).rejects.toMatchObject({
      status: 503,
    });
  });

  it('stores nothing of a write that outgrows its limit, and replays no more than that either', async () => {
    const [game, key] = [await create({ seats: ['me', 'bot:random', 'bot:random'] }), keyOf()];
    const quickly = () => writer.update(game.id, {}, resign, { key, maxEntries: 20 });
    await expect(quickly()).rejects.toBeInstanceOf(TooLong);
    expect(await logOf(game)).toHaveLength(3);
    expect((await writer.update(game.id, {}, resign, { key })).game.state.status).toBe('finished');
    await expect(quickly()).rejects.toBeInstanceOf(TooLong);
  });

  it('applies a deadline that has passed before any request, with no sweep running', async () => {
    const game = await create({ seats: ['me', 'open'] }, '2020-01-01T00:00:00.000Z');
    expect((await writer.open(game.id, {})).state.status).toBe('aborted');
  });

  it('wakes readers only once the move can be read', async () => {
    const game = await create();
    const watch = wakeups.watch(gameTopic(game.id));
    const seenOnWaking = watch.next().then(() => logOf(game));
    await writer.update(game.id, {}, throwDice);
    expect(await seenOnWaking).toEqual(['join', 'join', 'throw']);
  });
});

it('in a batch, a stale change, a second one to a game and a second use of a key each lose alone', async () => {
  const [stale, twice, first, second] = await together(4, () => create());
  const key = keyOf();
  const changes = [];
  for (const game of [stale, twice, twice, first, second])
    changes.push(await decider.decide(game, throwDice));
  await writer.update(stale.id, {}, throwDice);
  changes[3].key = changes[4].key = key;
  const stored = await append(source.manager, changes, { turnReminderSeconds: 60 }, new Date());
  expect(Array.from(stored, Boolean)).toEqual([false, true, false, true, false]);
  expect((await Promise.all([stale, twice, first, second].map(logOf))).map(({ length }) => length)).toEqual([
    3, 3, 3, 2,
  ]);
});

it('the sweeper postpones no game that has moved since it was read', async () => {
  const [moved, still] = [await create(), await create()];
  await writer.update(moved.id, {}, throwDice);
  const wakeAt = new Date('2999-01-01');
  await new WakeTimesRepository(source).postpone([moved, still].map((game) => ({ game, wakeAt })));
  expect(await source.query('SELECT id FROM games WHERE wake_at = $1', [wakeAt])).toEqual([{ id: still.id }]);
});

describe('a consequence', () => {
  it('hears of each transition, and of no plain move', async () => {
    const { id } = await create({ seats: ['me', 'open'] });
    await writer.update(id, {}, (referee) => seatAll(referee, [{ seat: 1, playerId }]));
    await writer.update(id, {}, throwDice);
    await writer.update(id, {}, resign);
    await create({ seats: ['bot:random', 'bot:random'] });
    expect(heard).toEqual([
      ['created', 'seated'],
      ['seated', 'started'],
      ['ended'],
      ['created', 'seated', 'started', 'ended'],
    ]);
  });

  it('hears of an ending once, however many race to make it, and whatever is written afterwards', async () => {
    const { id } = await create();
    heard = [];
    await together(10, () => writer.update(id, {}, resign).catch(() => {}));
    await writer.write(
      async () => {
        const change = await decider.decide(await writer.open(id, {}), () => {});
        // An equal state, but not the same objects.
        return { ...change, game: JSON.parse(JSON.stringify(change.game)) };
      },
      { key: keyOf() },
    );
    expect(heard).toEqual([['ended']]);
  });

  it('that fails takes the entries and the key with it', async () => {
    const [game, key] = [await create(), keyOf()];
    failure = new Error('no');
    await expect(writer.update(game.id, {}, resign, { key })).rejects.toBe(failure);
    expect(await logOf(game)).toEqual(['join', 'join']);
    failure = undefined;
    expect((await writer.update(game.id, {}, resign, { key })).game.state.status).toBe('finished');
  });
});
