// The opening decides who begins. Each seat (a "contender") throws one die, and those tied for the highest
// throw again.

import type { Contender, Play } from './state';

/** The contender who throws next, unless all have thrown. */
export const nextToThrow = (contenders: Contender[]): Contender | undefined =>
  contenders.find((contender) => contender.value === null);

/** Whose throw is next among these contenders, or who begins once that is settled. */
export function settleOpening(contenders: Contender[]): Pick<Play, 'turn' | 'opening'> {
  if (contenders.length === 1) return { turn: { seat: contenders[0].seat, phase: 'throw' }, opening: [] };

  const next = nextToThrow(contenders);
  if (next) return { turn: { seat: next.seat, phase: 'opening' }, opening: contenders };

  const highest = Math.max(...contenders.map((contender) => contender.value ?? 0));
  const tied = contenders.filter((contender) => contender.value === highest);
  return settleOpening(tied.map(({ seat }) => ({ seat, value: null })));
}
