import { bodyOf, codeOf, HOUNDS, ONWARD, playOut, THROW } from '../support/api';
import { leave, seatsFor, seek } from '../support/games';
import { feedOf, newUser, operatorOf, WITH_OPERATOR } from '../support/operator';
import { startServer } from '../support/server';
import { together, until } from '../support/waiting';

let server, operator, news, amira, badr;

beforeAll(async () => {
  server = await startServer({ env: WITH_OPERATOR });
  operator = operatorOf(server);
  news = feedOf(operator);
});
beforeEach(async () => {
  [amira, badr] = await together(2, () => newUser(operator));
  await news();
});

const eventsOf = async (type, game) =>
  (await news())
    .filter((event) => event.type === type && event.data.gameId === game.id)
    .map(({ data }) => data);

describe('a bot in an open seat', () => {
  const seatBot = (caller, { id }, more = {}) =>
    caller.post(`/v1/games/${id}/players`, { bot: 'random', ...more });

  it("is the creator's to give, by seat or in order, and the last one starts the game", async () => {
    const game = await amira.createGame({
      seats: ['open', 'me', 'open', `player:${badr.id}`],
      options: { firstSeat: 0 },
    });
    expect(codeOf(await seatBot(badr, game))).toBe('403 not-allowed');
    for (const seat of [1, 3]) expect(codeOf(await seatBot(amira, game, { seat }))).toBe('409 seat-taken');
    await badr.join(game);
    bodyOf(await seatBot(amira, game, { seat: 2, color: 'white' }), 201);
    const started = bodyOf(await seatBot(amira, game), 201);
    expect(started).toMatchObject({
      status: 'active',
      turn: { seat: 1 },
      seats: [{ bot: 'random' }, {}, { bot: 'random', color: 'white' }, {}],
    });
    expect(codeOf(await seatBot(amira, game))).toBe('409 game-full');
    expect(
      (await amira.post('/v1/records/verify', await amira.read(`/v1/games/${game.id}/record`))).status,
    ).toBe(200);
  });

  it('is refused in a rated game, in matchmaking and with manual dice', async () => {
    const seeking = await seek(amira, { seatCount: 7 });
    for (const game of [await amira.createGame({ rated: true }), seeking])
      expect(codeOf(await seatBot(amira, game))).toBe('403 not-allowed');
    expect(codeOf(await seatBot(amira, await amira.createGame({ dice: { mode: 'manual' } })))).toBe(
      '400 validation-failed',
    );
  });

  it('can be given by the operator in a game of its own, where it can take no seat', async () => {
    const game = await operator.createGame({ seats: [`player:${amira.id}`, 'open'] });
    expect(codeOf(await operator.post(`/v1/games/${game.id}/players`))).toBe('403 not-allowed');
    expect(bodyOf(await seatBot(operator, game), 201).seats[1].bot).toBe('random');
  });
});

it('a fork takes a clock and metadata of its own', async () => {
  const { id } = await amira.createGame({ seats: ['me', 'me'], metadata: { lesson: '1' } });
  const fork = (more) => amira.post(`/v1/games/${id}/fork`, { at: 2, ...more });
  const clock = { turnSeconds: 600, onTimeout: 'auto', reserveSeconds: 60 };
  expect(bodyOf(await fork({ clock, metadata: { lesson: '2' } }), 201)).toMatchObject({
    clock,
    metadata: { lesson: '2' },
  });
  expect(bodyOf(await fork({}), 201)).toEqual(expect.objectContaining({ clock: null, metadata: {} }));
  expect(codeOf(await fork({ clock, dice: { mode: 'manual' } }))).toBe('400 validation-failed');
});

it('game.aborted names whoever declined or aborted it, and nobody for the operator', async () => {
  const endings = [
    [(game) => leave(badr, game), () => badr.id],
    [(game) => amira.move(game, { type: 'abort' }), () => amira.id],
    [(game) => operator.post(`/v1/admin/games/${game.id}/abort`), () => null],
    [() => badr.put(`/v1/players/me/blocks/${amira.id}`), () => badr.id],
  ];
  for (const [end, who] of endings) {
    const game = await amira.createGame({ seats: ['open', `player:${badr.id}`] });
    await end(game);
    expect(await eventsOf('game.aborted', game)).toMatchObject([{ playerId: who() }]);
  }
});

describe('turn.waiting', () => {
  const arrange = (request) =>
    operator.createGame({
      seats: seatsFor(amira, badr),
      autoJoin: true,
      turnReminderSeconds: 0,
      dice: { mode: 'seeded', seed: 'nile' },
      ...request,
    });

  it('has the deadline, and is a new turn unless that player made the last decision too', async () => {
    const game = await arrange({
      ruleset: HOUNDS,
      options: { firstSeat: 1, enterOnAny: true },
      clock: { turnSeconds: 600 },
    });
    const { answers } = await playOut([amira, badr], game, { stopAt: ({ seq }) => seq > 40 });
    const turns = [game, ...answers.map((answer) => answer.game)].map(({ turn }) => turn);
    const expected = turns.map(({ seat, deadline }, index) => ({
      deadline,
      isNewTurn: seat !== turns[index - 1]?.seat,
    }));
    expect(await eventsOf('turn.waiting', game)).toMatchObject(expected);
    expect(new Set(expected.map(({ isNewTurn }) => isNewTurn)).size).toBe(2);
  });

  it('is a new turn for a choice that follows an automatic throw', async () => {
    let game = await arrange({ ruleset: HOUNDS, options: { firstSeat: 0, enterOnAny: true } });
    for (let moves = []; !(moves.at(-1)?.auto && moves[0].seat === 1);) {
      await news();
      const [player, until] = game.turn.seat === 0 ? [amira, ONWARD.until] : [badr, undefined];
      ({ game, moves } = await player.move(game, { ...game.legalMoves[0], until }));
    }
    expect(await eventsOf('turn.waiting', game)).toMatchObject([
      { playerId: amira.id, isNewTurn: true, deadline: null },
    ]);
  });

  it('comes by half of the clock, so a default quick match sends one', async () => {
    await seek(amira, { ruleset: HOUNDS });
    const game = await seek(badr, { ruleset: HOUNDS });
    await server.skip(31_000);
    const [event] = await until(async () => {
      const events = await eventsOf('turn.waiting', game);
      return events.length > 0 && events;
    });
    expect(event).toMatchObject({ playerId: amira.id, isNewTurn: true });
    expect((await amira.tryMove(game, THROW)).status).toBe(201);
  });
});
