import { type Static, Type } from '@sinclair/typebox';
import { integer, object, oneOf } from '../../../schema/shorthands';
import { inEnglish } from '../../core/language';
import { firstSeatOption } from '../../core/seat-schemas';
import { sticks } from '../../core/throws';

export const STICKS = sticks([5, 1, 2, 3, 4]);
export const GOAL = 30;
export const MAX_BEADS = 5;
export const ENTERING_VALUE = 1;
export const BEARING_OFF_VALUE = 5;
export const GUARD_SPACES: readonly number[] = [10, 15, 20, 25];
/** From each bridge's foot to its far end. */
export const BRIDGES: ReadonlyMap<number, number> = new Map([
  [6, 20],
  [8, 10],
]);

export const optionsSchema = object(
  {
    beads: { ...integer(1, MAX_BEADS, inEnglish('hounds.option.beads.description')), default: MAX_BEADS },
    firstSeat: firstSeatOption(2),
  },
  { title: 'HoundsAndJackalsOptions' },
);

const sideSchema = object(
  {
    waiting: integer(0, MAX_BEADS, 'Beads not yet entered.'),
    track: Type.Array(integer(1, GOAL), { description: 'The spaces that hold a bead, ascending.' }),
    off: integer(0, MAX_BEADS, 'Beads borne off.'),
  },
  { title: 'HoundsAndJackalsSide' },
);

export const positionSchema = object(
  { sides: Type.Array(sideSchema, { minItems: 2, maxItems: 2, description: 'By seat.' }) },
  { title: 'HoundsAndJackalsPosition' },
);

const enter = object({ type: oneOf(['enter']), to: integer(1, 1) });
const advance = object({
  type: oneOf(['advance']),
  from: integer(1, GOAL),
  to: integer(1, GOAL),
  via: Type.Optional(integer(1, GOAL, 'The foot of the bridge that the bead crosses.')),
});
const bearOff = object({ type: oneOf(['bear-off']), from: integer(GOAL, GOAL) });
const pass = object({ type: oneOf(['pass']) });

export const moveSchemas = { enter, advance, bearOff, pass };

export type HoundsOptions = Static<typeof optionsSchema>;
export type Side = Static<typeof sideSchema>;
export type HoundsPosition = Static<typeof positionSchema>;
export type HoundsMove = Static<(typeof moveSchemas)[keyof typeof moveSchemas]>;
