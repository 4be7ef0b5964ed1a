import type { Bead, HyenaPosition } from '../hyena/model';

/**
 * Mothers go out on odd spaces and come home on even ones, because a mother enters on 1, the well is on an even
 * space, and every throw that moves her is even.
 */
export function whyWrongParity({ beads }: HyenaPosition): string | null {
  const remainders: Partial<Record<Bead['leg'], number>> = { outward: 1, homeward: 0 };
  const seat = beads.findIndex(
    ({ role, leg, space }) => role === 'mother' && leg in remainders && (space ?? 0) % 2 !== remainders[leg],
  );
  if (seat < 0) return null;
  return `the mother of seat ${seat} is ${beads[seat].leg} on ${beads[seat].space}, but mothers go out on odd spaces and come home on even ones`;
}
