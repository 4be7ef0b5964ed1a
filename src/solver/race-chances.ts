import { DIE } from '../engine/core/throws';
import type { Contender } from '../engine/referee/state';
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

/** The chance that a contender's throw is, or will be, one for which `test` holds. */
function chanceThat({ value }: Contender, test: (value: number) => boolean): number {
  if (value !== null) return Number(test(value));
  return DIE.odds.reduce((sum, odds) => sum + (test(odds.value) ? odds.probability : 0), 0);
}

/**
 * The chance of beginning after throwing `mine`. No rival may throw higher, and seats that tie throw again, so
 * each of them is equally likely to begin.
 */
function chanceWith(mine: number, rivals: Contender[]): number {
  // At index n: the chance that n of the rivals so far tie, and the others throw lower.
  let byTies = [1];
  for (const rival of rivals) {
    const [lower, tied] = [
      chanceThat(rival, (value) => value < mine),
      chanceThat(rival, (value) => value === mine),
    ];
    byTies = [...byTies, 0].map((chance, ties, before) => chance * lower + (before[ties - 1] ?? 0) * tied);
  }
  return byTies.reduce((sum, chance, ties) => sum + chance / (ties + 1), 0);
}

/** The chance that a seat wins the opening throws, given those made so far. */
export function chanceToBegin(contender: Contender, opening: Contender[]): number {
  const rivals = opening.filter((other) => other !== contender);
  return DIE.odds.reduce(
    (sum, { value }) => sum + chanceThat(contender, (thrown) => thrown === value) * chanceWith(value, rivals),
    0,
  );
}
