import { analystFor, hyenaBead, mother, playBots, side, Table } from '../../test/support/engine';
import { winnerOf } from '../engine/referee/ending';
import { playFrom } from '../engine/referee/positions';
import { houndsAndJackals } from '../engine/rulesets/hounds-and-jackals';
import { hyena } from '../engine/rulesets/hyena';
import { figuresOf } from './figures';
import { review } from './review';

const analyse = (analyst, position, value?) => analyst.analyse(playFrom(analyst.rules, position, 0, value));

const near = (values, digits) => values.map((value) => expect.closeTo(value, digits));

describe('the solution', () => {
  it('of Hyena has the reference figures', () => {
    const { positions, fourExperts, ...rest } = figuresOf(hyena);
    expect([positions, fourExperts]).toEqual([3726, near([0.266005, 0.254934, 0.244474, 0.234587], 6)]);
    expect(Object.values(rest)).toEqual(near([74.791864, 81.819701, 0.514821, 0.651179, 0.5], 6));
  });

  it.each([
    [side([30], 0), side([30], 0), [16, 16], 16 / 31],
    [side([27, 30], 0), side([26, 29], 0), [35.921039, 38.271593], 0.544091],
    [side([4, 20], 3), side([1, 10, 25], 2), [95.433998, 93.847835], 0.489847],
    [side([], 5), side([], 5), [103.602968, 103.602968], 0.504689],
  ])('values %j against %j', (first, second, turns, chance) => {
    expect(analyse(analystFor(houndsAndJackals), { sides: [first, second] })).toEqual({
      winProbability: near([chance, 1 - chance], 4),
      expectedTurns: turns,
      moves: [],
    });
  });

  it('values four mothers from its compact table, and any number of tabas', () => {
    const analyst = analystFor(hyena, 4);
    expect(analyse(analyst, { beads: Array(4).fill(mother('waiting', null)) }).winProbability).toEqual(
      near([0.266005, 0.254934, 0.244474, 0.234587], 4),
    );
    const [rich, enough, short] = analyse(analyst, {
      beads: [9999, 14, 6, 0].map((tabas) => mother('outward', 70, tabas)),
    }).expectedTurns;
    expect([rich, short > enough]).toEqual([enough, true]);
  });

  it('gives the winner everything during a hunt, and still ranks moves by turns', () => {
    const beads = [mother('outward', 74, 3), hyenaBead('outward', 8), mother('out', null)];
    const { winProbability, expectedTurns, moves } = analyse(analystFor(hyena, 3), { beads }, 4);
    expect([winProbability, expectedTurns]).toEqual([
      [0, 1, 0],
      [moves[0].expectedTurns, 0, null],
    ]);
    expect(moves[0].expectedTurns).toBeLessThan(moves[1].expectedTurns);
  });

  it('counts turns so that the mean over all throws is the figure before the throw', () => {
    const analyst = analystFor(houndsAndJackals);
    const position = { sides: [side([4, 20], 3), side([], 5)] };
    const mean = houndsAndJackals.thrower.odds.reduce(
      (sum, { value, probability }) =>
        sum +
        probability * Math.min(...analyse(analyst, position, value).moves.map((move) => move.expectedTurns)),
      0,
    );
    expect(mean).toBeCloseTo(95.433998, 5);
  });

  it('follows the opening throws', () => {
    const analyst = analystFor(hyena);
    const table = new Table('hyena');
    expect(analyst.chances(table.state.play)).toEqual(near([0.5, 0.5], 6));
    table.roll(6);
    expect(analyst.chances(table.state.play)[0]).toBeCloseTo((11 / 12) * 0.514821 + (1 / 12) * 0.485179, 4);
  });
});

describe('games through the real engine', () => {
  it.each([
    [houndsAndJackals, { beads: 3 }],
    [hyena, { trackLength: 40 }],
  ])('put the casual bot between the other two (%#)', (ruleset, options) => {
    const analyst = analystFor(ruleset, 2, options);
    // Compare losses at choices, not wins: they depend far less on the dice, so fewer games are needed.
    const lossOf = (bot) =>
      Array.from({ length: 60 }, (_, game) => playBots(analyst, [bot, bot], `game ${game}`))
        .flatMap(({ setup, log }) => review(analyst, setup, log).seats)
        .reduce((sum, { loss }) => sum + loss, 0);
    const [expert, casual, random] = ['expert', 'casual', 'random'].map(lossOf);
    expect(casual).toBeGreaterThan(10 * expert);
    expect(casual).toBeGreaterThan(0.15 * random);
    expect(casual).toBeLessThan(0.7 * random);
  });

  it("are reviewed so that each seat's own luck and losses, less its rival's, add up to the result", () => {
    const analyst = analystFor(hyena);
    const { setup, log, state } = playBots(analyst, ['random', 'casual'], 'nile');
    const { seats, moves } = review(analyst, setup, log);
    const [mine, theirs] = seats.map(({ luck, loss }) => luck - loss);
    expect(moves[0].winProbability[0] + mine - theirs).toBeCloseTo(Number(winnerOf(state) === 0), 2);
    expect(seats[0].loss).toBeGreaterThan(0);
  });
});
