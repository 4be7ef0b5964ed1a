import { type Options, type Position, raceOf, type Ruleset } from '../engine/core/ruleset';
import { throwsAgainAt, turnEndsAt } from './edge';
import { IntList } from './int-list';

/** One side's positions and moves, numbered in the order found. `RaceGraph` describes the lists. */
export interface Exploration {
  /** How many different values a throw can have. */
  throws: number;
  keys: IntList;
  firstMove: IntList;
  moves: IntList;
}

/** The numbers of the first two positions of an `Exploration`. All finished positions count as one, `HOME`. */
export const HOME = 0;
export const START = 1;
const HOME_KEY = -1;

/**
 * Finds every position that one seat playing alone can reach, by breadth-first search. The moves come from the
 * ruleset, so the solver contains no game's rules.
 */
export function explore(ruleset: Ruleset, options: Options): Exploration {
  const race = raceOf(ruleset);
  const { odds } = ruleset.thrower;
  const [keys, firstMove, moves] = [new IntList(), new IntList(), new IntList()];
  const numbers = new Map<number, number>();
  let found: Position[] = [];

  function numberOf(position: Position): number {
    const key = race.keyOf(options, position, 0);
    const known = numbers.get(key);
    if (known !== undefined) return known;
    if ((key | 0) !== key || key < 0)
      throw new Error(`${ruleset.id} has the key ${key}, which is no 31-bit number`);
    numbers.set(key, keys.length);
    keys.push(key);
    found.push(position);
    return keys.length - 1;
  }

  function listMoves(position: Position): void {
    for (const { value } of odds) {
      firstMove.push(moves.length);
      for (const move of ruleset.legalMoves(options, position, 0, value)) {
        const step = ruleset.play(options, position, 0, move, value);
        if (step.cameHome) moves.push(turnEndsAt(HOME));
        else moves.push((step.throwsAgain ? throwsAgainAt : turnEndsAt)(numberOf(step.position)));
      }
    }
  }

  keys.push(HOME_KEY);
  odds.forEach(() => {
    firstMove.push(moves.length);
    moves.push(turnEndsAt(HOME));
  });
  numberOf(ruleset.startPosition(options, 1));
  while (found.length > 0) {
    const level = found;
    found = [];
    level.forEach(listMoves);
  }
  firstMove.push(moves.length);
  return { throws: odds.length, keys, firstMove, moves };
}
