import { targetOf } from './edge';
import { type Exploration, HOME, START } from './explore';

export interface Components {
  /** Every position, grouped by component, in such an order that no move leads to a later component. */
  order: Int32Array;
  /** For each component, the index in `order` just after its last position. */
  ends: Int32Array;
}

/**
 * Splits the positions into strongly connected components: groups in which each position can be reached from
 * every other. In a game with no backward moves, each position is a component of its own.
 *
 * This is Tarjan's algorithm. It keeps an explicit stack, because recursion as deep as the longest path could
 * overflow the call stack.
 */
export function componentsOf({ throws, keys: { length: size }, firstMove, moves }: Exploration): Components {
  const [order, ends, visitTime, lowLink, nextMove] = Array.from({ length: 5 }, () => new Int32Array(size));
  const path: number[] = [];
  const unplaced: number[] = [];
  let [time, placed, components] = [0, 0, 0];

  function enter(position: number): void {
    visitTime[position] = lowLink[position] = ++time;
    nextMove[position] = firstMove.at(position * throws);
    path.push(position);
    unplaced.push(position);
  }

  function closeComponent(first: number): void {
    for (const position of unplaced.splice(unplaced.lastIndexOf(first)).reverse()) {
      order[placed++] = position;
      lowLink[position] = size + 1;
    }
    ends[components++] = placed;
  }

  for (const root of [HOME, START]) {
    for (enter(root); path.length > 0;) {
      const position = path[path.length - 1];
      if (nextMove[position] === firstMove.at((position + 1) * throws)) {
        path.pop();
        if (lowLink[position] === visitTime[position]) closeComponent(position);
        continue;
      }
      // `nextMove` is not advanced for an unvisited target, so the move is read again after the target is
      // searched.
      const target = targetOf(moves.at(nextMove[position]));
      if (visitTime[target] === 0) enter(target);
      else {
        lowLink[position] = Math.min(lowLink[position], lowLink[target]);
        nextMove[position]++;
      }
    }
  }
  return { order, ends: ends.slice(0, components) };
}
