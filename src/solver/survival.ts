// Computes survival curves. A position's survival chance after n turns is the chance that a side which starts
// there is not yet home. The chances of all positions after n + 1 turns follow from those after n.

import { type Edge, EDGES_PER_POSITION, isExtraThrow, targetOf, throwsAgainAt, turnEndsAt } from './edge';
import { HOME } from './explore';
import { movesBetween, type RaceGraph } from './race-graph';

/**
 * Computes the survival chances after n + 1 turns of the positions from `first` up to `end`, under some strategy.
 * `chances` is indexed by `Edge`. At an edge that ends the turn, it holds the target's chance after n turns. At an edge
 * that throws again, it holds the target's chance after n + 1 turns, because that move has not used up a turn. So that
 * is where the results go.
 */
export type SurvivalStep = (chances: Float64Array, first: number, end: number) => void;

const TOLERANCE = 1e-15;

/** The step of a player who follows a fixed policy, such as the expert's. */
export const policyStep =
  (graph: RaceGraph, policy: Int32Array): SurvivalStep =>
  (chances, first, end) => {
    const { odds } = graph;
    const throws = odds.length;
    for (let position = first, choice = first * throws; position < end; position++) {
      let chance = 0;
      for (let thrown = 0; thrown < throws; thrown++) chance += odds[thrown] * chances[policy[choice++]];
      chances[throwsAgainAt(position)] = chance;
    }
  };

/**
 * The step of a player with no fixed policy. `random` picks each legal move equally often. `deadline` picks the
 * move that is most likely to get home within the number of turns being computed.
 */
export const choiceStep =
  (graph: RaceGraph, strategy: 'random' | 'deadline'): SurvivalStep =>
  (chances, first, end) => {
    const { odds, firstMove, moves } = graph;
    const [throws, isRandom] = [odds.length, strategy === 'random'];
    for (
      let position = first, choice = first * throws, index = firstMove[choice];
      position < end;
      position++
    ) {
      let chance = 0;
      for (let thrown = 0; thrown < throws; thrown++) {
        const endOfMoves = firstMove[++choice];
        const count = endOfMoves - index;
        let picked = chances[moves[index++]];
        while (index < endOfMoves) {
          const other = chances[moves[index++]];
          picked = isRandom ? picked + other : other < picked ? other : picked;
        }
        chance += odds[thrown] * (isRandom ? picked / count : picked);
      }
      chances[throwsAgainAt(position)] = chance;
    }
  };

/**
 * The positions that one pass in ascending order does not get right. Each has an extra throw that leads to
 * itself, to a later position or to another such position, so it reads a chance that is not final yet.
 */
function positionsToIterate(graph: RaceGraph): Int32Array {
  const needsIterating = new Uint8Array(graph.size);
  for (let position = HOME + 1; position < graph.size; position++) {
    const readsStaleChance = (edge: Edge): boolean =>
      isExtraThrow(edge) && (targetOf(edge) >= position || needsIterating[targetOf(edge)] === 1);
    needsIterating[position] = Number(movesBetween(graph, position, position + 1).some(readsStaleChance));
  }
  return Int32Array.from(needsIterating.keys()).filter((position) => needsIterating[position]);
}

/** Updates each of the positions once, and returns the largest change. */
function iterate(chances: Float64Array, step: SurvivalStep, positions: Int32Array): number {
  let change = 0;
  for (let index = 0; index < positions.length; index++) {
    const position = positions[index];
    const before = chances[throwsAgainAt(position)];
    step(chances, position, position + 1);
    change = Math.max(change, Math.abs(chances[throwsAgainAt(position)] - before));
  }
  return change;
}

function advanceOneTurn(
  chances: Float64Array,
  step: SurvivalStep,
  size: number,
  toIterate: Int32Array,
): void {
  step(chances, HOME + 1, size);
  while (iterate(chances, step, toIterate) > TOLERANCE);
  for (let position = 0; position < size; position++)
    chances[turnEndsAt(position)] = chances[throwsAgainAt(position)];
}

/**
 * Yields every position's survival chance after 0, 1, 2, … turns, without end. A position's chance is at the
 * index `turnEndsAt(position)`. The same array is overwritten each time.
 */
export function* survivalByTurn(graph: RaceGraph, step: SurvivalStep): Generator<Float64Array, never> {
  const chances = new Float64Array(EDGES_PER_POSITION * graph.size).fill(1, turnEndsAt(HOME + 1));
  const toIterate = positionsToIterate(graph);
  for (;;) {
    yield chances;
    advanceOneTurn(chances, step, graph.size, toIterate);
  }
}

/** A side's chance of not yet being home after 0, 1, 2, … turns. Beyond the last element the chance is 0. */
export type SurvivalCurve = ArrayLike<number>;

const NEGLIGIBLE = 1e-10;

/**
 * The curves of a few positions, in double precision and with no interpolation. After each turn, `onTurn` gets
 * the largest chance that remains.
 */
export function exactCurves(
  graph: RaceGraph,
  step: SurvivalStep,
  positions: number[],
  onTurn?: (remaining: number) => void,
): SurvivalCurve[] {
  const curves = positions.map((): number[] => []);
  const survival = survivalByTurn(graph, step);
  for (let remaining = 1; remaining > NEGLIGIBLE; onTurn?.(remaining)) {
    const chances = survival.next().value;
    remaining = 0;
    positions.forEach((position, index) => {
      curves[index].push(chances[turnEndsAt(position)]);
      remaining = Math.max(remaining, chances[turnEndsAt(position)]);
    });
  }
  return curves;
}

/** Estimates the progress of `exactCurves` from the chance that remains, which falls about exponentially. */
export const fractionDone = (remaining: number): number =>
  Math.min(1, Math.log(remaining) / Math.log(NEGLIGIBLE));
