import { inEnglish } from '../../core/language';
import type { Ruleset } from '../../core/ruleset';
import { allSeats } from '../../core/vocabulary';
import { whyIllegal, whyPass } from './breaches';
import {
  bridgesIn,
  guardsIn,
  HOUSE_RULES,
  type HoundsMove,
  type HoundsOptions,
  type HoundsPosition,
  MAX_BEADS,
  moveSchemas,
  optionsSchema,
  positionSchema,
  type Side,
  STICKS,
} from './model';
import { movesOf, stepAfter } from './moves';
import { boardWith, pictureWith } from './picture';
import { isHome, whyImpossible, whyOnABridge } from './positions';
import { race } from './race';
import { words } from './words';

const canEverMove = (options: HoundsOptions, side: Side): boolean =>
  STICKS.odds.some(({ value }) => movesOf(options, side, value)[0].type !== 'pass');

export const houndsAndJackals: Ruleset<HoundsOptions, HoundsPosition, HoundsMove> = {
  id: 'hounds-and-jackals',
  name: inEnglish(words.name),
  typeName: 'HoundsAndJackals',
  rulesVersion: 1,
  seats: { min: 2, max: 2 },
  thrower: STICKS,
  words,
  schemas: { options: optionsSchema, position: positionSchema, moves: Object.values(moveSchemas) },
  picture: pictureWith((options) => boardWith(bridgesIn(options), { guard: guardsIn(options), start: [1] })),
  race: { ...race, preload: [{}] },
  houseRules: HOUSE_RULES,

  defaultOptions: () => ({ beads: MAX_BEADS, firstSeat: null }),
  startPosition: ({ beads }, seatCount) => ({
    sides: allSeats(seatCount).map(() => ({ waiting: beads, track: [], off: 0 })),
  }),
  legalMoves: (options, { sides }, seat, value) => movesOf(options, sides[seat], value),
  whyIllegal: (options, { sides }, seat, value, attempt) => whyIllegal(options, sides[seat], value, attempt),
  whyPass: (options, { sides }, seat, value) => whyPass(options, sides[seat], value),

  play: (_options, position, seat, move) => stepAfter(position, seat, move, move.type === 'enter'),
  withdraw: (position) => position,
  takesTurns: ({ sides }, seat) => !isHome(sides[seat]),
  playsOnAfterWin: () => false,
  isDeadlocked: (options, { sides }) => !sides.some((side) => canEverMove(options, side)),
  progress: ({ sides }) => sides.map((side) => (isHome(side) ? 'won' : 'racing')),
  whyImpossible: (options, position) => whyImpossible(options, position, whyOnABridge),
};
