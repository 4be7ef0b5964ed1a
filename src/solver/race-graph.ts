import type { Options, Ruleset } from '../engine/core/ruleset';
import { componentsOf } from './components';
import { isExtraThrow, targetOf, throwsAgainAt, turnEndsAt } from './edge';
import { explore } from './explore';

/**
 * Every position of one side, and the moves between them. Positions are numbered so that 0 is home and the last
 * is the start. A move leads to a higher number only inside a strongly connected component (see components.ts).
 */
export interface RaceGraph {
  size: number;
  /** The chance of each throw. */
  odds: Float64Array;
  /** Each position's key, from the ruleset's `race.keyOf`. */
  keys: Int32Array;
  /**
   * Indexes into `moves`. With `i = position * odds.length + the index of a throw`, the legal moves for that
   * position and throw run from `firstMove[i]` up to, but not including, `firstMove[i + 1]`.
   */
  firstMove: Int32Array;
  /** Each is an `Edge`. */
  moves: Int32Array;
  /** For each component, the number just after its last position. */
  componentEnds: Int32Array;
}

/** Explores a ruleset, and renumbers the positions in the order of their components. */
export function exploreRace(ruleset: Ruleset, options: Options): RaceGraph {
  const found = explore(ruleset, options);
  const { order, ends } = componentsOf(found);
  const { throws } = found;
  const numbers = new Int32Array(order.length);
  order.forEach((position, number) => (numbers[position] = number));

  const firstMove = new Int32Array(found.firstMove.length);
  const moves = new Int32Array(found.moves.length);
  for (let choice = 0, count = 0; choice < order.length * throws; firstMove[++choice] = count) {
    const old = order[Math.floor(choice / throws)] * throws + (choice % throws);
    for (let index = found.firstMove.at(old); index < found.firstMove.at(old + 1); index++) {
      const edge = found.moves.at(index);
      moves[count++] = (isExtraThrow(edge) ? throwsAgainAt : turnEndsAt)(numbers[targetOf(edge)]);
    }
  }

  const graph = {
    size: order.length,
    odds: Float64Array.from(ruleset.thrower.odds, ({ probability }) => probability),
    keys: order.map((position) => found.keys.at(position)),
    firstMove,
    moves,
    componentEnds: ends,
  };
  if (hasDeadEnd(graph))
    throw new Error(`A side of ${ruleset.id} can get stuck for good, so it cannot be solved as a race`);
  return graph;
}

/** Every move of the positions from `first` up to `end`. */
export const movesBetween = ({ odds, firstMove, moves }: RaceGraph, first: number, end: number): Int32Array =>
  moves.subarray(firstMove[first * odds.length], firstMove[end * odds.length]);

/** Whether some component other than home has no move out of it. */
const hasDeadEnd = (graph: RaceGraph): boolean =>
  graph.componentEnds
    .subarray(0, -1)
    .some((first, component) =>
      movesBetween(graph, first, graph.componentEnds[component + 1]).every((edge) => targetOf(edge) >= first),
    );
