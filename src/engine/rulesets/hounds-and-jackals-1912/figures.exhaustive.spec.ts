import { side, Table } from '../../../../test/support/engine';
import { solveExpectedTurns } from '../../../solver/expected-turns';
import { exploreRace } from '../../../solver/race-graph';
import { houndsAndJackals1912 as rules } from './index';

const options = rules.defaultOptions(2);

it('takes as possible exactly the 178,906 positions that play reaches, and solves them through their cycles', () => {
  const possible = [];
  const extend = (track) => {
    for (let waiting = Number(track.length === 0); waiting + track.length <= 5; waiting++) {
      const position = { sides: [side(track, waiting), side([], 5)] };
      if (!rules.whyImpossible(options, position)) possible.push(rules.race.keyOf(options, position, 0));
    }
    for (let next = (track.at(-1) ?? 0) + 1; track.length < 5 && next <= 30; next++) extend([...track, next]);
  };
  extend([]);
  const graph = exploreRace(rules, options);

  expect([graph.size, possible.length + 1]).toEqual([178_906, 178_906]);
  expect(Int32Array.from(possible).sort().join() === graph.keys.slice(1).sort().join()).toBe(true);
  expect(solveExpectedTurns(graph).turns.at(-1)).toBeCloseTo(68.429729, 6);
});

it("lasts, at random, within 3 turns of 182.6, and so near Ludii's 180.76", () => {
  const GAMES = 1000;
  let turns = 0;
  for (let game = 0; game < GAMES; game++) {
    const { log } = new Table(rules.id, {
      seed: `game ${game}`,
      bots: ['random', 'random'],
      options: { firstSeat: 0 },
    });
    const seats = log.filter(({ type }) => type === 'throw').map(({ seat }) => seat);
    turns += seats.filter((seat, index) => seat !== seats[index - 1]).length;
  }
  expect(Math.abs(turns / GAMES - 182.6)).toBeLessThan(3);
});
