import { type Static, type TObject, Type } from '@sinclair/typebox';
import { integer, nullable, object, oneOf } from '../../../platform/schema/shorthands';
import { houseRule } from '../../core/house-rules';
import { inEnglish } from '../../core/language';
import { firstSeatOption, seatNumber } from '../../core/seat-schemas';
import { MAX_SEATS } from '../../core/vocabulary';

export const VILLAGE = 0;
export const LONGEST_TRACK = 80;
export const TRACK_LENGTHS: readonly number[] = [20, 40, LONGEST_TRACK];

export const HOUSE_RULES = { enterOnAny: false, wellToll: 4, hyenaVillageToll: 2, hyenaWellToll: 10 };
type HouseRules = typeof HOUSE_RULES;

/** The values that differ between the forms of Hyena: the modern one, its house rules and that of 1925. */
export interface Form extends HouseRules {
  /** The throw that enters a mother, and later collects a taba. */
  tabaValue: number;
  entrySpace: number;
  /** The throws after which the turn goes on. */
  throwsAgainAfter: readonly number[];
}

/** The form that a game is played in: its ruleset's, with the game's house rules. */
export const formWith = (form: Form, options: HyenaOptions): Form => ({
  tabaValue: form.tabaValue,
  entrySpace: form.entrySpace,
  throwsAgainAfter: form.throwsAgainAfter,
  enterOnAny: options.enterOnAny ?? form.enterOnAny,
  wellToll: options.wellToll ?? form.wellToll,
  hyenaVillageToll: options.hyenaVillageToll ?? form.hyenaVillageToll,
  hyenaWellToll: options.hyenaWellToll ?? form.hyenaWellToll,
});

export const optionsSchema = object(
  {
    hunt: Type.Boolean({
      description: inEnglish('hyena.option.hunt.description'),
    }),
    hyenaEats: oneOf(['both-ways', 'homeward'], {
      default: 'both-ways',
      description: inEnglish('hyena.option.hyenaEats.description'),
    }),
    trackLength: Type.Unsafe<number>({
      type: 'integer',
      enum: TRACK_LENGTHS,
      default: LONGEST_TRACK,
      description: inEnglish('hyena.option.trackLength.description'),
    }),
    firstSeat: firstSeatOption(MAX_SEATS),
    enterOnAny: houseRule(Type.Boolean(), HOUSE_RULES.enterOnAny, 'hyena.option.enterOnAny.description'),
    wellToll: houseRule(integer(0, 8), HOUSE_RULES.wellToll, 'hyena.option.wellToll.description'),
    hyenaVillageToll: houseRule(
      integer(0, 4),
      HOUSE_RULES.hyenaVillageToll,
      'hyena.option.hyenaVillageToll.description',
    ),
    hyenaWellToll: houseRule(
      integer(0, 10),
      HOUSE_RULES.hyenaWellToll,
      'hyena.option.hyenaWellToll.description',
    ),
  },
  { title: 'HyenaOptions' },
);

const beadSchema = object(
  {
    role: oneOf(['mother', 'hyena']),
    leg: oneOf(['waiting', 'outward', 'well', 'homeward', 'home', 'out']),
    space: nullable(integer(VILLAGE, LONGEST_TRACK), 'The village is 0. Null when waiting or out.'),
    tabas: integer(0),
  },
  { title: 'HyenaBead' },
);

export const positionSchema = object(
  { beads: Type.Array(beadSchema, { minItems: 2, maxItems: MAX_SEATS, description: 'By seat.' }) },
  { title: 'HyenaPosition' },
);

const space = integer(VILLAGE, LONGEST_TRACK);
const cost = integer(1, LONGEST_TRACK, 'Tabas paid.');

const enter = object({ type: oneOf(['enter']), to: space });
const collectTaba = object({ type: oneOf(['collect-taba']) });
const advance = object({
  type: oneOf(['advance']),
  from: space,
  to: space,
  cost: Type.Optional(cost),
  eats: Type.Optional(
    Type.Array(seatNumber(), {
      maxItems: MAX_SEATS,
      description: 'Seats eaten, in the order reached, then by seat.',
    }),
  ),
});
const payToWell = object({ type: oneOf(['pay-to-well']), from: space, to: space, cost });
const pass = object({ type: oneOf(['pass']) });
const laterMoves = [collectTaba, advance, payToWell, pass];

export const moveSchemasOf = ({ entrySpace }: Form): TObject[] => [
  object({ ...enter.properties, to: integer(entrySpace, entrySpace) }),
  ...laterMoves,
];

/** In a form without `hyenaEats`, the hyena eats only on its way home. */
export type HyenaOptions = Omit<Static<typeof optionsSchema>, 'hyenaEats'> & {
  hyenaEats?: 'both-ways' | 'homeward';
};
export type Bead = Static<typeof beadSchema>;
export type HyenaPosition = Static<typeof positionSchema>;
export type Advance = Static<typeof advance>;
export type HyenaMove = Static<typeof enter | (typeof laterMoves)[number]>;
