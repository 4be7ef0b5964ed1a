import { inEnglish } from '../../core/language';
import { DIE } from '../../core/throws';
import {
  HOUSE_RULES,
  moveSchemasOf,
  TRACK_LENGTHS,
  optionsSchema,
  positionSchema,
  VILLAGE,
  type Form,
} from './model';
import { raceIn } from './race';
import { rulesIn, type HyenaRuleset } from './rules';
import { text } from './text';
import { wordsIn } from './words';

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
