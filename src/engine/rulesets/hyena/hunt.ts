import type { Seat } from '../../core/vocabulary';
import { type Advance, type Bead, type Form, type HyenaMove, type HyenaOptions, VILLAGE } from './model';

/**
 * The mothers that a hyena's move passes, grouped by space in the order reached. Its starting space counts and
 * its landing space does not. Mothers in the village or at the well are safe.
 */
export function preyBetween(beads: readonly Bead[], from: number, to: number, well: number): Seat[][] {
  const groups: Seat[][] = [];
  for (let space = from; space !== to; space += Math.sign(to - from)) {
    if (space === VILLAGE || space === well) continue;
    const seats = beads.flatMap((bead, seat) =>
      bead.role === 'mother' && bead.space === space ? [seat] : [],
    );
    if (seats.length > 0) groups.push(seats);
  }
  return groups;
}

function tollAt(form: Form, { leg, space }: Bead): number {
  if (leg === 'well') return form.hyenaWellToll;
  return space === VILLAGE ? form.hyenaVillageToll : 0;
}

export function hyenaMove(
  form: Form,
  options: HyenaOptions,
  beads: readonly Bead[],
  seat: Seat,
  value: number,
): HyenaMove {
  if (value === form.tabaValue) return { type: 'collect-taba' };
  const hyena = beads[seat];
  const cost = tollAt(form, hyena);
  if (hyena.tabas < cost) return { type: 'pass' };

  const well = options.trackLength;
  const from = hyena.space ?? VILLAGE;
  const isOutward = hyena.leg === 'outward';
  const to = isOutward ? Math.min(from + 2 * value, well) : Math.max(from - 2 * value, VILLAGE);
  const isHungry = !isOutward || options.hyenaEats === 'both-ways';
  const eats = isHungry ? preyBetween(beads, from, to, well).flat() : [];

  const move: Advance = { type: 'advance', from, to };
  if (cost > 0) move.cost = cost;
  if (eats.length > 0) move.eats = eats;
  return move;
}
