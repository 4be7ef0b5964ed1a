import { breach, type Breach } from '../../core/reasons';
import type { Move } from '../../core/ruleset';
import { VILLAGE, type Bead, type Form } from './model';
import type { HyenaReason } from './words';

/**
 * Why an attempted move is illegal, when a mother has two legal ones: to advance or pass, and to pay for the
 * well.
 */
export function whyNotAChoice(
  { tabaValue }: Form,
  { space }: Bead,
  value: number,
  well: number,
  { type, from }: Move,
): Breach<HyenaReason> {
  if (from !== undefined && from !== space)
    return breach('no-such-piece', `your mother is on ${space}, not on ${from}`);
  switch (type) {
    case 'enter':
      return breach('already-entered', 'your mother is already on the board');
    case 'collect-taba':
      return breach('needs-taba-throw', `only a ${tabaValue} collects a taba, and you threw a ${value}`);
    case 'advance':
      return breach(
        'overshoot',
        `a ${value} would take your mother beyond the well on ${well}, which takes an exact throw`,
      );
    case 'pass':
      return (space ?? VILLAGE) + value > well
        ? breach('wrong-detail', 'a pass moves nothing, so leave out "from"')
        : breach('must-move', 'a mother who can advance may not pass');
    default:
      return breach('no-such-move', `Hyena has no move "${type}"`);
  }
}

export function whyPass({ role, leg }: Bead): HyenaReason {
  if (role === 'hyena') return leg === 'well' ? 'hyena-well-toll' : 'hyena-village-toll';
  if (leg === 'waiting') return 'needs-entering-throw';
  if (leg === 'well') return 'well-toll';
  return leg === 'outward' ? 'overshoot' : 'overshoot-home';
}
