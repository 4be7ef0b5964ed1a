import { object } from '../../../platform/schema/shorthands';
import { inEnglish } from '../../core/language';
import { sticks } from '../../core/throws';
import { hyena } from '../hyena';
import { moveSchemasOf, optionsSchema, positionSchema, type Form } from '../hyena/model';
import { whyImpossible } from '../hyena/positions';
import { rulesIn, type HyenaRuleset } from '../hyena/rules';
import { wordsIn } from '../hyena/words';
import { whyWrongParity } from './positions';
import { text } from './text';

const FORM: Form = {
  tabaValue: 1,
  entrySpace: 1,
  enterOnAny: false,
  wellToll: 5,
  hyenaVillageToll: 0,
  hyenaWellToll: 10,
  throwsAgainAfter: [1, 4, 6],
};

const { hunt, trackLength, firstSeat } = optionsSchema.properties;

export const hyena1925: HyenaRuleset = {
  ...rulesIn(FORM),
  id: 'hyena-1925',
  name: inEnglish('hyena-1925.name'),
  typeName: 'Hyena1925',
  rulesVersion: 1,
  formOf: hyena.id,
  thrower: sticks([6, 1, 2, 4]),
  words: { ...wordsIn(FORM), name: 'hyena-1925.name', rules: text },
  schemas: {
    options: object({ hunt, trackLength, firstSeat }),
    position: positionSchema,
    moves: moveSchemasOf(FORM),
  },
  whyImpossible: (options, position) => whyImpossible(options, position) ?? whyWrongParity(position),
};
