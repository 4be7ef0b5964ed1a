import { codeOf, HOUNDS, playOut, RESIGN } from '../support/api';
import { startServer } from '../support/server';
import { hyenaBead, mother, side } from '../support/engine';
import { until } from '../support/waiting';

let anyone, amira;

beforeAll(async () => {
  anyone = (await startServer({ env: { SOLVER_PRELOAD: 'true' } })).api;
  amira = await anyone.newPlayer();
});

const analyse = (ruleset, position, more = {}) =>
  anyone.post(`/v1/rulesets/${ruleset}/analysis`, { position, seat: 0, ...more });
const against = (first) => ({ sides: [first, side([], 5)] });
const withRival = (...beads) => ({ beads: [...beads, mother('outward', 3), mother('outward', 4)] });

describe('a position', () => {
  it('is analysed without a token, waiting for the tables if need be', async () => {
    const { body } = await analyse(HOUNDS, { sides: [side([27, 30], 0), side([26, 29], 0)] });
    expect(body).toEqual({
      winProbability: [expect.closeTo(0.544091, 4), expect.closeTo(0.455909, 4)],
      expectedTurns: [35.921039, 38.271593],
      moves: [],
    });
  });

  it('once thrown lists every legal move, best first', async () => {
    const { body } = await analyse(HOUNDS, against(side([4, 15])), { value: 2 });
    expect(body.moves.map(({ move }) => move)).toEqual([
      { type: 'advance', from: 4, to: 20, via: 6 },
      { type: 'advance', from: 15, to: 17 },
    ]);
    expect([body.winProbability[0], body.expectedTurns[0]]).toEqual([
      body.moves[0].winProbability,
      body.moves[0].expectedTurns,
    ]);
  });

  it.each([
    [HOUNDS, against({ waiting: 5, track: [3], off: 0 }), 'has 6 beads'],
    [HOUNDS, against({ waiting: 6, track: [], off: 0 }), 'waiting must be <= 5'],
    [HOUNDS, against(side([6])), 'the foot of a bridge'],
    [HOUNDS, against(side([9, 9])), 'two beads on 9'],
    [HOUNDS, against(side([31])), 'must be <= 30'],
    [HOUNDS, { sides: [side([], 0), side([], 0)] }, 'both seats'],
    ['hyena', withRival(hyenaBead('outward', 2), hyenaBead('outward', 6)), '2 hyenas'],
    ['hyena', withRival(mother('well', 79)), 'its space must be 80'],
    ['hyena', withRival(mother('waiting', null, 2)), 'has tabas'],
    ['hyena', withRival(mother('out', null)), 'no turns left'],
  ])('of %s that is impossible is refused with the reason (%#)', async (ruleset, position, reason) => {
    expect((await analyse(ruleset, position)).body).toMatchObject({
      code: 'invalid-position',
      detail: expect.stringContaining(reason),
    });
  });

  it('of the wrong shape, or with a throw that cannot be, is a bad request', async () => {
    expect((await analyse(HOUNDS, against({ waiting: '5', track: [], off: 0 }))).body.errors).toMatchObject([
      { pointer: '/position/sides/0/waiting' },
    ]);
    expect(codeOf(await analyse('hyena', against(side([]))))).toBe('400 validation-failed');
    expect(codeOf(await analyse(HOUNDS, against(side([])), { value: 6 }))).toBe('400 validation-failed');
    expect(codeOf(await analyse(HOUNDS, against(side([])), { seat: 2 }))).toBe('400 validation-failed');
  });
});

describe('a game', () => {
  it('is analysed at any move, and reviewed to the same figures', async () => {
    const start = await amira.createGame({
      ruleset: HOUNDS,
      seats: ['me', 'bot:expert'],
      dice: { mode: 'seeded', seed: 'nile' },
    });
    const { game } = await playOut(amira, start);
    const { moves, seats } = await anyone.read(`/v1/games/${game.id}/review`);
    expect(moves).toHaveLength(game.seq);
    expect(moves.at(-1).winProbability[game.winner]).toBe(1);
    expect(seats[1].loss).toBeLessThan(0.005);
    expect(seats[0].accuracy).toBeLessThan(seats[1].accuracy);

    const { seq, choice } = moves
      .filter((entry) => entry.choice)
      .sort((a, b) => b.choice.loss - a.choice.loss)[0];
    const before = await anyone.read(`/v1/games/${game.id}/analysis?at=${seq - 1}`);
    const played = before.moves.find(
      ({ move }) => move.type === choice.played.type && move.from === choice.played.from,
    );
    expect(before.moves[0].move).toEqual(choice.best);
    expect(before.moves[0].winProbability - played.winProbability).toBeCloseTo(choice.loss, 5);

    const svg = await (await fetch(`${anyone.url}/v1/games/${game.id}/review.svg`)).text();
    const mistakes = moves.filter((entry) => ['mistake', 'blunder'].includes(entry.choice?.grade));
    expect(svg.match(/class="(mistake|blunder)"/g)).toHaveLength(mistakes.length);
  });

  it('that is rated gives no help until it is over', async () => {
    const game = await (await anyone.newPlayer()).join(await amira.createGame({ rated: true }));
    const statuses = () =>
      Promise.all(
        ['analysis', 'analysis?at=0', 'review', 'review.svg'].map(
          async (path) => (await anyone.get(`/v1/games/${game.id}/${path}`)).status,
        ),
      );
    expect(await statuses()).toEqual([403, 403, 403, 403]);
    await amira.move(game, RESIGN);
    expect(await statuses()).toEqual([200, 200, 200, 200]);
  });

  it('has thinking bots that begin, start on a join, and play on after a timeout', async () => {
    const bots = { options: { firstSeat: 0, trackLength: 20 }, clock: { turnSeconds: 1 } };
    const begun = await amira.createGame({ ...bots, seats: ['bot:expert', 'bot:casual', 'me'] });
    const joined = await amira.join(
      await amira.createGame({ ...bots, seats: ['bot:expert', 'bot:casual', 'open'] }),
    );
    for (const game of [begun, joined]) {
      expect(game.turn.seat).toBe(2);
      expect(await until(async () => (await anyone.game(game)).result)).toMatchObject({
        reason: 'completed',
      });
    }
  });
});
