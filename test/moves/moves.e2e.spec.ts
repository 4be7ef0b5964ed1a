import { createHash } from 'node:crypto';
import { codeOf, HOUNDS, playOut, RESIGN, THROW } from '../support/api';
import { startServer } from '../support/server';
import { range, together } from '../support/waiting';

let anyone, amira, badr, carla;

beforeAll(async () => {
  anyone = (await startServer()).api;
  [amira, badr, carla] = await Promise.all(['Amira', 'Badr', 'Carla'].map((name) => anyone.newPlayer(name)));
});

const startedGame = async (request = {}) =>
  badr.join(await amira.createGame({ options: { firstSeat: 0 }, ...request }));
const manualHounds = () =>
  amira.createGame({
    ruleset: HOUNDS,
    seats: ['me', 'me'],
    dice: { mode: 'manual' },
    options: { firstSeat: 0 },
  });
const sticks = (...faces) => ({ type: 'throw', faces });

describe('a whole game', () => {
  it.each([
    [HOUNDS, 2],
    ['hyena', 2],
    ['hyena', 4],
    ['hyena', 8],
  ])('of %s with %i seats runs from creation to result, and replays', async (ruleset, seatCount) => {
    const players = await together(seatCount, (seat) => anyone.newPlayer(`Player ${seat}`));
    let start = await players[0].createGame({ ruleset, seats: ['me', ...Array(seatCount - 1).fill('open')] });
    for (const player of players.slice(1)) {
      expect(start).toMatchObject({ status: 'waiting', turn: null, legalMoves: [] });
      start = await player.join(start);
    }
    const { game, answers } = await playOut(players, start);

    expect(game).toMatchObject({
      status: 'finished',
      turn: null,
      legalMoves: [],
      result: { reason: 'completed' },
    });
    expect(game.result.standings).toHaveLength(seatCount);
    expect(game.result.standings[0]).toEqual({ seat: game.winner, place: 1, outcome: 'home' });
    expect(createHash('sha256').update(game.dice.seed).digest('hex')).toBe(start.dice.commitment);
    expect(JSON.stringify([start, ...answers.slice(0, -1)])).not.toContain(game.dice.seed);

    const log = await anyone.all(`/v1/games/${game.id}/moves`, 97);
    expect(log.map((entry) => entry.seq)).toEqual(range(game.seq, 1));
    expect(log.slice(seatCount)).toEqual(answers.flatMap((answer) => answer.moves));
    for (const { game: then } of answers.filter((_answer, index) => index % 40 === 0)) {
      expect(await anyone.game(game, `?at=${then.seq}`)).toEqual(then);
    }
    expect(await anyone.game(game, `?at=${game.seq}`)).toEqual(game);
    expect(await anyone.game(game, '?at=0')).toMatchObject({
      status: 'waiting',
      seq: 0,
      dice: { seed: null },
    });
  });

  it('against a bot always comes back to the person', async () => {
    const { game, answers } = await playOut(
      amira,
      await amira.createGame({ ruleset: HOUNDS, seats: ['bot:random', 'me'], options: { beads: 2 } }),
    );
    expect(game.status).toBe('finished');
    expect(new Set(answers.flatMap(({ moves }) => moves.map(({ seat, by }) => `${seat} ${by}`)))).toEqual(
      new Set(['0 bot', '0 rules', '1 player', '1 rules']),
    );
  });

  it('of bots plays itself out, the same way from the same seed', async () => {
    const request = {
      ruleset: HOUNDS,
      seats: ['bot:random', 'bot:random'],
      dice: { mode: 'seeded', seed: 'nile' },
    };
    const games = await together(2, () => amira.createGame(request));
    const [first, second] = await Promise.all(
      games.map(async (game) => (await anyone.log(game)).map(({ at, ...entry }) => entry)),
    );
    expect(games[0].status).toBe('finished');
    expect(first).toEqual(second);
  });
});

describe('dice', () => {
  it('follow a seed and the last nonce', async () => {
    const game = await amira.createGame({ seats: ['me', 'me'], dice: { mode: 'seeded', seed: 'nile' } });
    expect(game.dice).toEqual({ mode: 'seeded', commitment: null, seed: 'nile' });
    expect((await amira.move(game, THROW)).moves).toMatchObject([{ faces: [2], value: 2, opening: true }]);
    expect((await amira.move(game, { ...THROW, nonce: 'abc' })).moves).toMatchObject([
      { faces: [4], nonce: 'abc' },
    ]);
  });

  it('are logged as sent when manual', async () => {
    const game = await manualHounds();
    expect((await amira.move(game, sticks(3, 2, 6, 0))).moves).toMatchObject([
      { faces: [3, 2, 6, 0], value: 1 },
      { type: 'enter', by: 'rules' },
    ]);
    expect(codeOf(await amira.tryMove(game, THROW))).toBe('422 illegal-move');
    expect(codeOf(await amira.tryMove(game, sticks(1)))).toBe('422 illegal-move');
    expect(codeOf(await amira.tryMove(game, sticks(7, 0, 0, 0)))).toBe('400 validation-failed');
  });

  it("cannot be chosen when they are the server's", async () => {
    const game = await startedGame();
    expect(codeOf(await amira.tryMove(game, { ...THROW, faces: [5] }))).toBe('422 illegal-move');
    expect(codeOf(await amira.tryMove(game, { ...THROW, value: 5 }))).toBe('400 validation-failed');
    expect(codeOf(await amira.tryMove(game, { ...THROW, from: 5 }))).toBe('400 validation-failed');
    expect(await anyone.game(game)).toEqual(game);
  });
});

describe('a move', () => {
  it('is refused for the state of the game, then its seq, then the turn', async () => {
    const game = await amira.createGame({ options: { firstSeat: 0 } });
    expect(codeOf(await amira.tryMove(game, { ...THROW, expectedSeq: 9 }))).toBe('409 game-not-active');
    await badr.join(game);
    expect((await badr.tryMove(game, { ...THROW, expectedSeq: 9 })).body).toMatchObject({
      code: 'stale-seq',
      seq: 2,
    });
    expect((await badr.tryMove(game, { ...THROW, expectedSeq: 2 })).body).toMatchObject({
      code: 'not-your-turn',
      seq: 2,
    });
    expect(codeOf(await carla.tryMove(game, THROW))).toBe('403 not-seated');
    expect(codeOf(await badr.tryMove(game, { ...THROW, seat: 0 }))).toBe('403 not-seated');
    expect(codeOf(await anyone.tryMove(game, THROW))).toBe('401 unauthenticated');
    expect((await anyone.game(game)).seq).toBe(2);
  });

  it('needs only its type, and from where several beads could move', async () => {
    const game = await manualHounds();
    for (const move of [
      sticks(1, 0, 0, 0),
      sticks(1, 1, 0, 0),
      sticks(1, 1, 0, 0),
      sticks(1, 0, 0, 0),
      { type: 'enter' },
    ])
      await amira.move(game, move);
    const { legalMoves } = (await amira.move(game, sticks(1, 1, 1, 0))).game;
    expect(legalMoves).toEqual([
      { type: 'advance', from: 1, to: 4 },
      { type: 'advance', from: 3, to: 20, via: 6 },
    ]);

    expect((await amira.tryMove(game, { type: 'advance' })).body).toMatchObject({
      code: 'ambiguous-move',
      legalMoves,
    });
    expect((await amira.tryMove(game, { type: 'pass' })).body).toMatchObject({
      code: 'illegal-move',
      detail: 'a seat that has a move must make one',
      legalMoves,
    });
    expect(codeOf(await amira.tryMove(game, { type: 'advance', from: 3, to: 6 }))).toBe('422 illegal-move');
    expect(codeOf(await amira.tryMove(game, sticks(0, 0, 0, 0)))).toBe('422 illegal-move');

    const { body, headers } = await amira.tryMove(game, { type: 'advance', from: 3 });
    expect(await anyone.read(headers.location)).toEqual({ ...body.moves[0], ...legalMoves[1] });
    expect(codeOf(await anyone.get(`/v1/games/${game.id}/moves/${body.game.seq + 1}`))).toBe('404 not-found');
  });

  it('is stored once when twenty race for one seq', async () => {
    const game = await startedGame();
    const answers = await together(20, () => amira.tryMove(game, { ...THROW, expectedSeq: 2 }));
    expect(answers.map(({ body }) => body.code ?? 'stored').sort()).toEqual([
      ...Array(19).fill('stale-seq'),
      'stored',
    ]);
    expect(await anyone.log(game)).toHaveLength(4);
  });

  it('is never lost when many are sent at once without a seq', async () => {
    const game = await amira.createGame({ seats: ['me', 'me'] });
    const answers = await together(40, () => amira.move(game, THROW));
    expect(answers.flatMap(({ moves }) => moves).sort((a, b) => a.seq - b.seq)).toEqual(
      (await anyone.log(game)).slice(2),
    );
  });
});

describe('resigning and aborting', () => {
  it('a player may resign out of turn, or for a named seat', async () => {
    expect((await badr.move(await startedGame(), RESIGN)).game).toMatchObject({
      status: 'finished',
      winner: 0,
      result: { reason: 'resignation' },
    });
    expect((await amira.move(await manualHounds(), { ...RESIGN, seat: 1 })).game.winner).toBe(0);
  });

  it('the creator may abort while waiting, seated or not', async () => {
    const game = await amira.createGame({ seats: ['open', 'open'] });
    expect(codeOf(await badr.tryMove(game, { type: 'abort' }))).toBe('403 not-seated');
    expect(await amira.move(game, { type: 'abort' })).toMatchObject({
      moves: [{ type: 'abort', seat: null, by: 'player' }],
      game: { status: 'aborted', result: null, dice: { seed: expect.any(String) } },
    });
    expect(codeOf(await badr.post(`/v1/games/${game.id}/players`))).toBe('409 game-not-active');
  });

  it('any player may abort an unrated game until the first throw after the opening', async () => {
    const opening = await startedGame({ options: {} });
    await amira.move(opening, THROW);
    expect((await badr.move(opening, { type: 'abort' })).game.status).toBe('aborted');

    const racing = await startedGame();
    await amira.move(racing, THROW);
    expect(codeOf(await badr.tryMove(racing, { type: 'abort' }))).toBe('403 not-allowed');
    expect(
      codeOf(await amira.tryMove(await startedGame({ rated: true, options: {} }), { type: 'abort' })),
    ).toBe('403 not-allowed');
  });
});
