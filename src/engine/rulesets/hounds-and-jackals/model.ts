import { type Static, Type } from '@sinclair/typebox';
import { integer, object, oneOf } from '../../../platform/schema/shorthands';
import { houseRule } from '../../core/house-rules';
import { inEnglish } from '../../core/language';
import { firstSeatOption } from '../../core/seat-schemas';
import { sticks } from '../../core/throws';

export const STICKS = sticks([5, 1, 2, 3, 4]);
export const GOAL = 30;
export const MAX_BEADS = 5;
export const ENTERING_VALUE = 1;
export const BEARING_OFF_VALUE = 5;
const GUARD_SPACES: readonly number[] = [10, 15, 20, 25];
/** From each bridge's foot to its far end. */
const BRIDGES: ReadonlyMap<number, number> = new Map([
  [6, 20],
  [8, 10],
]);
const NO_BRIDGES: typeof BRIDGES = new Map();
const NO_GUARDS: typeof GUARD_SPACES = [];

export const HOUSE_RULES = { enterOnAny: false, bearOffOnAny: false, bridges: true, guards: true };

/** The options of both forms of the game. */
export const sharedOptions = {
  beads: { ...integer(1, MAX_BEADS, inEnglish('hounds.option.beads.description')), default: MAX_BEADS },
  firstSeat: firstSeatOption(2),
};

export const optionsSchema = object(
  {
    ...sharedOptions,
    enterOnAny: houseRule(Type.Boolean(), HOUSE_RULES.enterOnAny, 'hounds.option.enterOnAny.description'),
    bearOffOnAny: houseRule(
      Type.Boolean(),
      HOUSE_RULES.bearOffOnAny,
      'hounds.option.bearOffOnAny.description',
    ),
    bridges: houseRule(Type.Boolean(), HOUSE_RULES.bridges, 'hounds.option.bridges.description'),
    guards: houseRule(Type.Boolean(), HOUSE_RULES.guards, 'hounds.option.guards.description'),
  },
  { title: 'HoundsAndJackalsOptions' },
);

export const entersOn = ({ enterOnAny = HOUSE_RULES.enterOnAny }: HoundsOptions, value: number): boolean =>
  enterOnAny || value === ENTERING_VALUE;

export const bearsOffOn = (
  { bearOffOnAny = HOUSE_RULES.bearOffOnAny }: HoundsOptions,
  value: number,
): boolean => bearOffOnAny || value === BEARING_OFF_VALUE;

export const bridgesIn = ({ bridges = HOUSE_RULES.bridges }: HoundsOptions): typeof BRIDGES =>
  bridges ? BRIDGES : NO_BRIDGES;

export const guardsIn = ({ guards = HOUSE_RULES.guards }: HoundsOptions): typeof GUARD_SPACES =>
  guards ? GUARD_SPACES : NO_GUARDS;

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
