import { readText } from '../../test/support/working-copy';
import { houndsAndJackals } from '../engine/rulesets/hounds-and-jackals';
import { hyena } from '../engine/rulesets/hyena';
import { solveExpectedTurns } from './expected-turns';
import { raceChances } from './race-chances';
import { exploreRace } from './race-graph';
import { choiceStep, exactCurves, policyStep } from './survival';

// The figures of the defaults are in the test of `taba solve`. This one leaves out that command's bound, which
// would add half again to its time.
it.each([
  [{ bearOffOnAny: true }, houndsAndJackals, ['150,716', '45.668996', '0.523525', '0.954040']],
  [{ bridges: false }, houndsAndJackals, ['211,392', '113.304090', '0.505418', '0.709578']],
  [{ wellToll: 0 }, hyena, ['3,402', '69.798750', '0.516361', '0.529766']],
  [{ enterOnAny: true }, hyena, ['3,726', '69.791864', '0.517808', '0.666255']],
])('%j has the reference figures, as the docs do', (given, ruleset, figures) => {
  const graph = exploreRace(ruleset, { ...ruleset.defaultOptions(2), ...given });
  const { turns, policy } = solveExpectedTurns(graph);
  const [expert, random] = [policyStep(graph, policy), choiceStep(graph, 'random')].map(
    (step) => exactCurves(graph, step, [graph.size - 1])[0],
  );
  const expertWins = (raceChances([expert, random])[0] + raceChances([random, expert])[1]) / 2;
  expect([
    graph.size.toLocaleString('en-US'),
    ...[turns.at(-1), raceChances([expert, expert])[0], expertWins].map((figure) => figure.toFixed(6)),
  ]).toEqual(figures);
  expect(readText('docs/house-rules.md')).toMatch(new RegExp(figures.join('[ |]+')));
});
