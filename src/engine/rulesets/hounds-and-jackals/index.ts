import { inEnglish } from '../../core/language';
import type { Ruleset } from '../../core/ruleset';
import { allSeats } from '../../core/vocabulary';
import { whyIllegal, whyPass } from './breaches';
import {
  BRIDGES,
  GUARD_SPACES,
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
import { pictureWith } from './picture';
import { isHome, whyImpossible, whyOnABridge } from './positions';
import { race } from './race';
import { words } from './words';

const canEverMove = (side: Side): boolean =>
  STICKS.odds.some(({ value }) => movesOf(side, value)[0].type !== 'pass');

export const houndsAndJackals: Ruleset<HoundsOptions, HoundsPosition, HoundsMove> = {
  id: 'hounds-and-jackals',
  name: inEnglish(words.name),
  typeName: 'HoundsAndJackals',
  rulesVersion: 1,
  seats: { min: 2, max: 2 },
  thrower: STICKS,
  words,
  schemas: { options: optionsSchema, position: positionSchema, moves: Object.values(moveSchemas) },
  picture: pictureWith(BRIDGES, { guard: GUARD_SPACES, start: [1] }),
  race: { ...race, preload: true },

  defaultOptions: () => ({ beads: MAX_BEADS, firstSeat: null }),
  startPosition: ({ beads }, seatCount) => ({
    sides: allSeats(seatCount).map(() => ({ waiting: beads, track: [], off: 0 })),
  }),
  legalMoves: (_options, { sides }, seat, value) => movesOf(sides[seat], value),
  whyIllegal: (_options, { sides }, seat, value, attempt) => whyIllegal(sides[seat], value, attempt),
  whyPass: (_options, { sides }, seat, value) => whyPass(sides[seat], value),

  play: (_options, position, seat, move) => stepAfter(position, seat, move, move.type === 'enter'),
  withdraw: (position) => position,
  takesTurns: ({ sides }, seat) => !isHome(sides[seat]),
  playsOnAfterWin: () => false,
  isDeadlocked: (_options, { sides }) => !sides.some(canEverMove),
  progress: ({ sides }) => sides.map((side) => (isHome(side) ? 'won' : 'racing')),
  whyImpossible: (options, position) => whyImpossible(options, position, whyOnABridge),
};
