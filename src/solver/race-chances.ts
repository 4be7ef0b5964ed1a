import type { SurvivalCurve } from './survival';

const NEGLIGIBLE = 1e-8;

/**
 * Each side's chance of finishing first, given their survival curves in turn order. It walks through the turns,
 * keeping the chance that nobody has finished yet. Whatever that chance loses in a side's turn is won by that
 * side.
 */
export function raceChances(curves: readonly SurvivalCurve[]): number[] {
  const chances = new Float64Array(curves.length);
  let undecided = 1;
  for (let turn = 1; undecided > NEGLIGIBLE; turn++) {
    for (let side = 0; side < curves.length && undecided > NEGLIGIBLE; side++) {
      const curve = curves[side];
      const stillUndecided = turn < curve.length ? undecided * (curve[turn] / curve[turn - 1]) : 0;
      chances[side] += undecided - stillUndecided;
      undecided = stillUndecided;
    }
  }
  return Array.from(chances);
}
