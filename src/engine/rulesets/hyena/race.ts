import type { Race } from '../../core/ruleset';
import { TRACK_LENGTHS, type Form, type HyenaOptions, type HyenaPosition } from './model';

/** A key packs the tabas and the space as two digits in this base, which is larger than any space. */
const BASE = 128;

export const raceIn = ({ motherWellToll }: Form): Race<HyenaOptions, HyenaPosition> => ({
  variants: TRACK_LENGTHS.map((trackLength) => ({ hunt: false, trackLength, firstSeat: null })),
  variantOf: ({ trackLength }) => TRACK_LENGTHS.indexOf(trackLength),
  keyOf({ trackLength }, { beads }, seat) {
    const { leg, space, tabas } = beads[seat];
    if (space === null) return BASE;
    // Tabas do not matter on the way home. On the way out, the key counts no more of them than would pay for
    // the rest of the way and the toll at the well.
    if (leg === 'homeward') return space;
    return (2 + Math.min(tabas, trackLength - space + motherWellToll)) * BASE + space;
  },
});
