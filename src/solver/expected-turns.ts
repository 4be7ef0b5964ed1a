import { isExtraThrow, targetOf, turnEndsAt } from './edge';
import type { RaceGraph } from './race-graph';

export interface Solution {
  /** Each position's least expected number of turns, counting the one about to be thrown. */
  turns: Float64Array;
  /** The expert's move as an `Edge`, at `position * odds.length + the index of the throw`. */
  policy: Int32Array;
}

const TOLERANCE = 1e-11;

/**
 * Finds each position's expected turns, and the expert's moves, by value iteration. It solves one strongly
 * connected component at a time, starting next to home, so that every move out of a component leads to a
 * position that is already solved.
 */
export function solveExpectedTurns({ size, odds, firstMove, moves, componentEnds }: RaceGraph): Solution {
  const throws = odds.length;
  const turns = new Float64Array(size);
  const policy = new Int32Array(size * throws);
  // For the position being solved, by throw: the turns still to come after its best move other than a pass, and
  // whether it may pass. A pass is any move that ends the turn in the same position.
  const turnsIfMoving = new Float64Array(throws);
  const mayPass = new Uint8Array(throws);

  function pickBestMoves(position: number): void {
    for (let thrown = 0, choice = position * throws; thrown < throws; thrown++, choice++) {
      let least = Infinity;
      mayPass[thrown] = 0;
      for (let index = firstMove[choice], end = firstMove[choice + 1]; index < end; index++) {
        const move = moves[index];
        // `turns` counts the turn about to be thrown. With an extra throw that is this turn, so subtract it.
        const later = turns[targetOf(move)] - Number(isExtraThrow(move));
        if (move === turnEndsAt(position)) mayPass[thrown] = 1;
        else if (later < least) {
          least = later;
          policy[choice] = move;
        }
      }
      turnsIfMoving[thrown] = least;
    }
  }

  /**
   * The expected turns of the position being solved. A pass comes back to this position, so its value E
   * satisfies:
   *
   *   E = 1 + sum(odds × turnsIfMoving, over the throws that move) + chance of passing × E
   *
   * Which throws are better passed depends on E, so this solves for E and chooses again, until E stops falling.
   */
  function expectedWithPasses(): number {
    let expected = Number.MAX_VALUE;
    for (let last = Infinity; expected < last;) {
      last = expected;
      let total = 1;
      let chanceOfMoving = 0;
      for (let thrown = 0; thrown < throws; thrown++) {
        if (mayPass[thrown] && turnsIfMoving[thrown] > last) continue;
        total += odds[thrown] * turnsIfMoving[thrown];
        chanceOfMoving += odds[thrown];
      }
      expected = Math.min(last, total / chanceOfMoving);
    }
    return expected;
  }

  /** Updates each position of a component once, and returns the largest change. */
  function iterate(first: number, end: number): number {
    let change = 0;
    for (let position = first; position < end; position++) {
      pickBestMoves(position);
      const expected = expectedWithPasses();
      change = Math.max(change, Math.abs(expected - turns[position]));
      turns[position] = expected;
      for (let thrown = 0; thrown < throws; thrown++) {
        if (mayPass[thrown] && turnsIfMoving[thrown] > expected)
          policy[position * throws + thrown] = turnEndsAt(position);
      }
    }
    return change;
  }

  for (let component = 1; component < componentEnds.length; component++) {
    const first = componentEnds[component - 1];
    // The iteration converges from any first guess, and sooner from the value of the last position solved.
    turns.fill(turns[first - 1], first, componentEnds[component]);
    while (iterate(first, componentEnds[component]) > TOLERANCE);
  }
  return { turns, policy };
}
