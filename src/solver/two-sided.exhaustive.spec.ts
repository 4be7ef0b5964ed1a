import { houndsAndJackals } from '../engine/rulesets/hounds-and-jackals';
import { isExtraThrow, targetOf, turnEndsAt } from './edge';
import { solveExpectedTurns } from './expected-turns';
import { HOME } from './explore';
import { figuresOf } from './figures';
import { exploreRace } from './race-graph';

const options = { beads: 2, firstSeat: null };
const graph = exploreRace(houndsAndJackals, options);
const { size, odds, firstMove, moves } = graph;
const { policy } = solveExpectedTurns(graph);

const anyMove = Array.from(policy, (_move, choice) => [
  ...moves.subarray(firstMove[choice], firstMove[choice + 1]),
]);
const expertMove = Array.from(policy, (move) => [move]);

/**
 * Solves the game on pairs of positions, with no curves: the challenger sees both sides and maximises its win
 * chance. Returns that chance, each side beginning half the games.
 */
function challengerWins(challengerMoves, rivalMoves) {
  const [toThrow, toWait] = [new Float64Array(size * size), new Float64Array(size * size)];
  for (let rival = 1; rival < size; rival++) toWait[HOME * size + rival] = 1;
  const mean = (choices, position, pick, valueOf) =>
    odds.reduce(
      (sum, chance, thrown) => sum + chance * pick(...choices[position * odds.length + thrown].map(valueOf)),
      0,
    );

  for (let own = 1; own < size; own++) {
    for (let rival = 1; rival < size; rival++) {
      const here = own * size + rival;
      const afterOwn = (move) => (isExtraThrow(move) ? toThrow : toWait)[targetOf(move) * size + rival];
      const afterRival = (move) => (isExtraThrow(move) ? toWait : toThrow)[own * size + targetOf(move)];
      // Passes hand the same pair back and forth. A pass is never a choice here, so each value is linear in the other.
      const throwing = mean(challengerMoves, own, Math.max, afterOwn);
      const waiting = mean(rivalMoves, rival, Math.min, afterRival);
      const ownPass = mean(challengerMoves, own, Math.max, (move) => Number(move === turnEndsAt(own)));
      const rivalPass = mean(rivalMoves, rival, Math.max, (move) => Number(move === turnEndsAt(rival)));
      toThrow[here] = (throwing + ownPass * waiting) / (1 - ownPass * rivalPass);
      toWait[here] = waiting + rivalPass * toThrow[here];
    }
  }
  return (toThrow.at(-1) + toWait.at(-1)) / 2;
}

it('with two beads a side, the exact best reply to the expert stays within the bound', () => {
  const { bound } = figuresOf(houndsAndJackals, options);
  const bestReply = challengerWins(anyMove, expertMove);
  expect(challengerWins(expertMove, expertMove)).toBeCloseTo(0.5, 10);
  expect(bestReply).toBeGreaterThan(0.5);
  expect(bestReply).toBeLessThanOrEqual(bound);
  expect([bestReply, bound]).toEqual([expect.closeTo(0.50008, 6), expect.closeTo(0.500894, 6)]);
});
