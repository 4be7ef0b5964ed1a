import type { Race } from '../../core/ruleset';
import { GOAL, HOUSE_RULES, type HoundsOptions, type HoundsPosition, MAX_BEADS } from './model';

const WAITING = GOAL + 1;

/**
 * A side's key has one base-32 digit for each bead on the track or waiting. Beads that are off do not affect
 * the rest of the race, so the table for five beads also covers games with fewer.
 */
export const race: Race<HoundsOptions, HoundsPosition> = {
  variantOf: (options) => ({ ...HOUSE_RULES, ...options, beads: MAX_BEADS, firstSeat: null }),
  keyOf(_options, { sides }, seat) {
    const { waiting, track } = sides[seat];
    let key = 0;
    for (const space of track) key = key * (WAITING + 1) + space;
    for (let bead = 0; bead < waiting; bead++) key = key * (WAITING + 1) + WAITING;
    return key;
  },
};
