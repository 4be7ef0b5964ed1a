export interface ThrowOdds {
  value: number;
  /** How many of the `outOf` equally likely ways for the die or sticks to land give this value. */
  ways: number;
  outOf: number;
  probability: number;
}

/**
 * A game's die or sticks. The engine has no randomness: faces come from players, or from bytes that it is
 * given.
 */
export interface Thrower {
  kind: 'die' | 'sticks';
  /** How many faces a throw has. */
  count: number;
  /**
   * The value of each throw. For a die the index is the face minus 1, and for sticks it is the number of odd
   * faces.
   */
  values: readonly number[];
  /** By ascending value. */
  odds: readonly ThrowOdds[];
  facesFrom(randomBytes: Uint8Array): number[];
  valueOf(faces: readonly number[]): number;
  /** Why these faces cannot come from this thrower, or null if they can. */
  whyInvalid(faces: readonly number[]): string | null;
}

export const HIGHEST_FACE = 6;
/** 48 bits make the modulo bias negligible, and still fit exactly in a JavaScript number. */
const DIE_BYTES = 6;

function oddsOf(values: readonly number[]): ThrowOdds[] {
  return [...new Set(values)]
    .sort((a, b) => a - b)
    .map((value) => {
      const ways = values.filter((each) => each === value).length;
      return { value, ways, outOf: values.length, probability: ways / values.length };
    });
}

const areFaces = (faces: readonly number[], count: number, lowest: number): boolean =>
  faces.length === count &&
  faces.every((face) => Number.isInteger(face) && face >= lowest && face <= HIGHEST_FACE);

/** One die, with the value of each face from 1 to 6. */
export const die = (values: readonly [number, number, number, number, number, number]): Thrower => ({
  kind: 'die',
  count: 1,
  values,
  odds: oddsOf(values),
  facesFrom: (bytes) => [
    1 + (bytes.subarray(0, DIE_BYTES).reduce((number, byte) => number * 256 + byte, 0) % HIGHEST_FACE),
  ],
  valueOf: ([face]) => values[face - 1],
  whyInvalid: (faces) =>
    areFaces(faces, 1, 1) ? null : 'this throw is one die, so faces must hold one number from 1 to 6',
});

/** Two or more sticks. `values[n]` is the value of a throw in which n sticks show an odd face. */
export function sticks(values: readonly [number, number, number, ...number[]]): Thrower {
  const count = values.length - 1;
  const each = Array.from({ length: count }, (_, stick) => stick);
  const valueOf = (faces: readonly number[]): number => values[faces.filter((face) => face % 2 === 1).length];
  return {
    kind: 'sticks',
    count,
    values,
    odds: oddsOf(
      Array.from({ length: 2 ** count }, (_, bits) => valueOf(each.map((stick) => (bits >> stick) & 1))),
    ),
    facesFrom: (bytes) => each.map((stick) => bytes[stick] & 1),
    valueOf,
    whyInvalid: (faces) =>
      areFaces(faces, count, 0)
        ? null
        : `this throw is ${count} sticks or dice, so faces must hold ${count} numbers from 0 to 6`,
  };
}

/** An ordinary die. Every game uses it for the opening throws, which decide who begins. */
export const DIE = die([1, 2, 3, 4, 5, 6]);
