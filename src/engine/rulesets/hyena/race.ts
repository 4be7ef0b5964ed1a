import type { Race } from '../../core/ruleset';
import { formWith, type Form, type HyenaOptions, type HyenaPosition } from './model';

/** A key packs the tabas and the space as two digits in this base, which is larger than any space. */
const BASE = 128;

export const raceIn = (form: Form): Race<HyenaOptions, HyenaPosition> => ({
  // The hyena's tolls matter only once the race is won.
  variantOf(options) {
    const { enterOnAny, wellToll } = formWith(form, options);
    return { hunt: false, trackLength: options.trackLength, firstSeat: null, enterOnAny, wellToll };
  },
  keyOf({ trackLength, wellToll = form.wellToll }, { beads }, seat) {
    const { leg, space, tabas } = beads[seat];
    if (space === null) return BASE;
    // Tabas do not matter on the way home. On the way out, the key counts no more of them than would pay for
    // the rest of the way and the toll at the well.
    if (leg === 'homeward') return space;
    return (2 + Math.min(tabas, trackLength - space + wellToll)) * BASE + space;
  },
});
