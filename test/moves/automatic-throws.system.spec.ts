import { bodyOf, codeOf, HOUNDS, ONWARD, playOut, RESIGN, THROW } from '../support/api';
import { followGame } from '../support/events';
import { taba } from '../support/process';
import { startServer } from '../support/server';
import { together, until } from '../support/waiting';

let server, anyone, amira, badr;

beforeAll(async () => {
  server = await startServer();
  anyone = server.api;
  [amira, badr] = await together(2, () => anyone.newPlayer());
});

const seeded = (seed, request) => amira.createGame({ dice: { mode: 'seeded', seed }, ...request });
const essence = (log) => log.map(({ at, until, auto, ...entry }) => entry);

/** Makes the same choices as `playOut`, and leaves every throw to the server. */
async function playOn(players, game) {
  const answers = [];
  while (game.status === 'active') {
    const player = players.find(({ id }) => id === game.seats[game.turn.seat].player.id);
    answers.push(
      await player.move(game, { ...game.legalMoves[game.seq % game.legalMoves.length], until: 'choice' }),
    );
    game = answers.at(-1).game;
  }
  return answers;
}

describe('until: "choice"', () => {
  it.each([
    ['hyena', ['me', 'bot:random'], { trackLength: 40 }],
    ['hyena', ['me', 'open', 'bot:random'], { trackLength: 20 }],
    [HOUNDS, ['me', 'open'], { beads: 2 }],
  ])(
    'plays the same game of %s for %j as throwing by hand, and stops only at choices',
    async (ruleset, seats, options) => {
      const start = async () => {
        const game = await seeded('nile', { ruleset, seats, options });
        return game.status === 'waiting' ? badr.join(game) : game;
      };
      const [byHand, ordered] = [await start(), await start()];
      const stream = await followGame(anyone, ordered);
      await playOut([amira, badr], byHand);
      const answers = await playOn([amira, badr], ordered);
      const log = await anyone.log(ordered);
      expect(essence(log)).toEqual(essence(await anyone.log(byHand)));

      const people = seats.filter((seat) => !seat.startsWith('bot')).length;
      expect(answers.length).toBeGreaterThan(people);
      expect(log.filter((entry) => entry.until)).toEqual(answers.map(({ moves }) => moves[0]));
      expect(log.filter(({ type, by, auto }) => type === 'throw' && by === 'player' && !auto)).toHaveLength(
        people,
      );
      for (const { game } of answers) expect(await anyone.game(game, `?at=${game.seq}`)).toEqual(game);
      for (const { game } of answers.slice(people - 1, -1))
        expect([game.legalMoves.length > 1, game.seats[game.turn.seat].until]).toEqual([true, null]);
      await until(() => stream.isClosed);
      expect(stream.moves).toEqual(log);

      const record = await anyone.read(`/v1/games/${ordered.id}/record`);
      expect((await anyone.post('/v1/records/verify', record)).body).toMatchObject({ diceVerified: true });
      expect(await anyone.log(bodyOf(await badr.post('/v1/games/import', record), 201))).toEqual(log);
      expect((await anyone.read(`/v1/games/${ordered.id}/review`)).seats).toEqual(
        (await anyone.read(`/v1/games/${byHand.id}/review`)).seats,
      );
    },
  );

  it("waits through another's turn, and is played by whatever ends it", async () => {
    const game = await badr.join(
      await seeded('nile', { seats: ['me', 'open', 'me'], options: { firstSeat: 0 } }),
    );
    expect((await amira.move(game, ONWARD)).game.seats.map((seat) => seat.until)).toEqual([
      'choice',
      null,
      null,
    ]);
    await badr.move(game, THROW);
    const { moves } = await amira.move(game, { ...RESIGN, seat: 2 });
    expect(moves).toMatchObject([
      { type: 'resign' },
      { seat: 0, type: 'throw', by: 'player', auto: true },
      { by: 'rules' },
    ]);
    expect(codeOf(await amira.tryMove(game, THROW))).toBe('409 not-your-turn');

    const fork = bodyOf(await amira.post(`/v1/games/${game.id}/fork`, { at: moves[0].seq }), 201);
    expect([fork.seq, fork.turn.seat, fork.seats[0].until]).toEqual([3, 0, null]);
  });

  it('is refused with manual dice, on an exit, or with another value', async () => {
    const game = await amira.createGame({ seats: ['me', 'me'], dice: { mode: 'manual' } });
    expect((await amira.tryMove(game, { ...ONWARD, faces: [3] })).body).toMatchObject({
      code: 'illegal-move',
      detail: expect.stringContaining('manual dice take no "until"'),
    });
    for (const move of [
      { ...RESIGN, until: 'choice' },
      { ...THROW, until: 'end' },
    ])
      expect((await amira.tryMove(game, move)).body.errors).toMatchObject([{ pointer: '/until' }]);
    expect((await amira.tryMove(game, { ...THROW, faces: [3], auto: true })).body.errors).toMatchObject([
      { pointer: '/auto' },
    ]);
  });

  it('leaves states that the audit agrees with', async () => {
    await server.stop();
    expect((await taba(['audit'], server.database.env)).status).toBe(0);
  });
});
