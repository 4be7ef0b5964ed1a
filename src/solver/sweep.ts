import { HOME, type RaceGraph } from './race-graph';

/**
 * Works out, for every position, its chance of still racing after one more turn. `chances[2p]` is that chance
 * for p after the turns so far, and `chances[2p + 1]` receives the new one. A move's number is therefore the
 * index of what it leads to: one that earns another throw reads the new chance, which is already there.
 */
export type Turn = (chances: Float64Array) => void;

export const following =
  ({ size, odds }: RaceGraph, policy: Int32Array): Turn =>
  (chances) => {
    const throws = odds.length;
    for (let position = HOME + 1, choice = throws; position < size; position++) {
      let chance = 0;
      for (let fall = 0; fall < throws; fall++) chance += odds[fall] * chances[policy[choice++]];
      chances[2 * position + 1] = chance;
    }
  };

/** `random` picks each legal move equally often. `deadline` picks whichever is best for that very number of turns. */
export const choosing =
  ({ size, odds, firstMove, moves }: RaceGraph, manner: 'random' | 'deadline'): Turn =>
  (chances) => {
    const throws = odds.length;
    const isRandom = manner === 'random';
    for (let position = HOME + 1, choice = throws; position < size; position++) {
      let chance = 0;
      for (let fall = 0; fall < throws; fall++, choice++) {
        const first = firstMove[choice];
        const end = firstMove[choice + 1];
        let picked = chances[moves[first]];
        for (let index = first + 1; index < end; index++) {
          const other = chances[moves[index]];
          picked = isRandom ? picked + other : other < picked ? other : picked;
        }
        chance += odds[fall] * (isRandom ? picked / (end - first) : picked);
      }
      chances[2 * position + 1] = chance;
    }
  };

/** Yields after 0, 1, 2, … turns, without end. Position p's chance of still racing is at index 2p. */
export function* sweep({ size }: RaceGraph, turn: Turn): Generator<Float64Array, never> {
  const chances = new Float64Array(2 * size).fill(1, 2 * (HOME + 1));
  for (;;) {
    yield chances;
    turn(chances);
    for (let index = 0; index < chances.length; index += 2) chances[index] = chances[index + 1];
  }
}

/** A side's chance of still racing after 0, 1, 2, … turns. Beyond its end the chance is 0. */
export type Curve = ArrayLike<number>;

const NEGLIGIBLE = 1e-10;

/** Curves in double precision, with nothing interpolated. */
export function exactCurves(
  graph: RaceGraph,
  turn: Turn,
  positions: number[],
  onTurn?: (remaining: number) => void,
): Curve[] {
  const curves = positions.map((): number[] => []);
  const turns = sweep(graph, turn);
  for (let remaining = 1; remaining > NEGLIGIBLE; onTurn?.(remaining)) {
    const chances = turns.next().value;
    remaining = 0;
    positions.forEach((position, index) => {
      curves[index].push(chances[2 * position]);
      remaining = Math.max(remaining, chances[2 * position]);
    });
  }
  return curves;
}

export const fractionSwept = (remaining: number): number =>
  Math.min(1, Math.log(remaining) / Math.log(NEGLIGIBLE));
