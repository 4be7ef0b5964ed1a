import { houndsAndJackals } from '../engine/rulesets/hounds-and-jackals';
import { hyena } from '../engine/rulesets/hyena';
import { solveExpectedTurns } from '../solver/expected-turns';
import { exploreRace } from '../solver/race-graph';
import { exactCurves, policyStep } from '../solver/survival';
import { simulateGames } from './simulate';

const GAMES = 1000;

const play = (ruleset, given, bots) => {
  const options = { ...ruleset.defaultOptions(2), ...given };
  return [
    ...simulateGames({ ruleset: ruleset.id, rulesVersion: 1, options, seatCount: 2 }, bots, GAMES, 'nile'),
  ];
};

function expectMeanNear(values, exact) {
  const mean = values.reduce((sum, value) => sum + value, 0) / GAMES;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (GAMES - 1);
  expect(Math.abs(mean - exact)).toBeLessThan(3 * Math.sqrt(variance / GAMES));
}

it.each([
  [houndsAndJackals, {}, 0.680581],
  [hyena, { wellToll: 0 }, 0.529766],
])(
  'the expert beats random as often as the solver says, within three standard errors (%#)',
  (ruleset, given, rate) => {
    expectMeanNear(
      play(ruleset, given, ['expert', 'random']).map(({ winner }) => Number(winner === 0)),
      rate,
    );
  },
);

it('two experts play for as many turns as the solver says, with extra throws inside a turn', () => {
  const given = { beads: 2, enterOnAny: true, bearOffOnAny: true };
  const graph = exploreRace(houndsAndJackals, { ...given, firstSeat: null });
  const [racing] = exactCurves(graph, policyStep(graph, solveExpectedTurns(graph).policy), [graph.size - 1]);
  // A turn is played if neither seat is home yet. The second seat has had one turn fewer than the first.
  const turns = racing.reduce((sum, chance, turn) => sum + chance * (chance + (racing[turn + 1] ?? 0)), 0);
  const games = play(houndsAndJackals, given, ['expert', 'expert']);
  expectMeanNear(
    games.map((game) => game.turns),
    turns,
  );
  // The seat that began takes the odd turns.
  expect(games.filter(({ began, winner, turns }) => (began === winner) !== (turns % 2 === 1))).toEqual([]);
});
