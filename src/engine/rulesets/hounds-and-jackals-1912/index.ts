import { object } from '../../../platform/schema/shorthands';
import { inEnglish } from '../../core/language';
import type { Ruleset } from '../../core/ruleset';
import { sticks } from '../../core/throws';
import { houndsAndJackals } from '../hounds-and-jackals';
import {
  type HoundsMove,
  type HoundsOptions,
  type HoundsPosition,
  sharedOptions,
} from '../hounds-and-jackals/model';
import { stepAfter } from '../hounds-and-jackals/moves';
import { boardWith, pictureWith } from '../hounds-and-jackals/picture';
import { whyImpossible } from '../hounds-and-jackals/positions';
import { race } from '../hounds-and-jackals/race';
import {
  earnsAnotherThrow,
  LINKS,
  LUCKY_SPACES,
  MOVE_SCHEMAS,
  movesOf,
  whyCannotRest,
  whyIllegal,
  whyPass,
} from './rules';
import { words } from './words';

export const houndsAndJackals1912: Ruleset<HoundsOptions, HoundsPosition, HoundsMove> = {
  ...houndsAndJackals,
  id: 'hounds-and-jackals-1912',
  name: inEnglish(words.name),
  typeName: 'HoundsAndJackals1912',
  rulesVersion: 1,
  formOf: houndsAndJackals.id,
  thrower: sticks([0, 1, 2, 3, 4]),
  words,
  schemas: { ...houndsAndJackals.schemas, options: object(sharedOptions), moves: MOVE_SCHEMAS },
  picture: pictureWith(() => boardWith(LINKS, { 'extra-throw': LUCKY_SPACES })),
  race,
  houseRules: {},

  legalMoves: (_options, { sides }, seat, value) => movesOf(sides[seat], value),
  whyIllegal: (_options, { sides }, seat, value, attempt) => whyIllegal(sides[seat], value, attempt),
  whyPass: (_options, { sides }, seat, value) => whyPass(sides[seat], value),
  play: (_options, position, seat, move) => stepAfter(position, seat, move, earnsAnotherThrow(move)),

  // A side is never stuck: with a 1, its foremost bead can move, or a waiting bead can enter.
  isDeadlocked: () => false,
  whyImpossible: (options, position) => whyImpossible(options, position, whyCannotRest),
};
