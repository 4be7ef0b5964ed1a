import type { Curve } from './sweep';

const SETTLED = 1e-8;

/** Each side's chance of finishing first, given the sides' curves in the order of their turns. */
export function raceChances(curves: readonly Curve[]): number[] {
  const chances = new Float64Array(curves.length);
  let undecided = 1;
  for (let turn = 1; undecided > SETTLED; turn++) {
    for (let side = 0; side < curves.length && undecided > SETTLED; side++) {
      const curve = curves[side];
      const stillUndecided = turn < curve.length ? undecided * (curve[turn] / curve[turn - 1]) : 0;
      chances[side] += undecided - stillUndecided;
      undecided = stillUndecided;
    }
  }
  return Array.from(chances);
}
