import { inEnglish } from '../../core/language';
import { DIE } from '../../core/throws';
import {
  type Form,
  HOUSE_RULES,
  moveSchemasOf,
  optionsSchema,
  positionSchema,
  TRACK_LENGTHS,
  VILLAGE,
} from './model';
import { raceIn } from './race';
import { type HyenaRuleset, rulesIn } from './rules';
import { text, wordsIn } from './words';

const FORM: Form = {
  tabaValue: 5,
  entrySpace: VILLAGE,
  ...HOUSE_RULES,
  throwsAgainAfter: [],
};

const rules = rulesIn(FORM);

export const hyena: HyenaRuleset = {
  ...rules,
  id: 'hyena',
  name: inEnglish('hyena.name'),
  typeName: 'Hyena',
  rulesVersion: 1,
  thrower: DIE,
  words: { ...wordsIn(FORM), name: 'hyena.name', rules: text },
  schemas: { options: optionsSchema, position: positionSchema, moves: moveSchemasOf(FORM) },
  race: { ...raceIn(FORM), preload: TRACK_LENGTHS.map((trackLength) => ({ trackLength })) },
  houseRules: HOUSE_RULES,
  defaultOptions(seatCount) {
    // `hyenaEats` goes second, so that the API lists the options in the order of their schema.
    const { hunt, ...others } = rules.defaultOptions(seatCount);
    return { hunt, hyenaEats: 'both-ways', ...others };
  },
};
