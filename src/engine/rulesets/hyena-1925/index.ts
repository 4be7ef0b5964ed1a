import { object } from '../../../platform/schema/shorthands';
import { inEnglish } from '../../core/language';
import { sticks } from '../../core/throws';
import { hyena } from '../hyena';
import {
  type Bead,
  type Form,
  type HyenaPosition,
  moveSchemasOf,
  optionsSchema,
  positionSchema,
} from '../hyena/model';
import { whyImpossible } from '../hyena/positions';
import { type HyenaRuleset, rulesIn } from '../hyena/rules';
import { wordsIn } from '../hyena/words';
import { text } from './text';

/**
 * Mothers go out on odd spaces and come home on even ones, because a mother enters on 1, the well is on an even
 * space, and every throw that moves her is even.
 */
function whyWrongParity({ beads }: HyenaPosition): string | null {
  const remainders: Partial<Record<Bead['leg'], number>> = { outward: 1, homeward: 0 };
  const seat = beads.findIndex(
    ({ role, leg, space }) => role === 'mother' && leg in remainders && (space ?? 0) % 2 !== remainders[leg],
  );
  if (seat < 0) return null;
  return `the mother of seat ${seat} is ${beads[seat].leg} on ${beads[seat].space}, but mothers go out on odd spaces and come home on even ones`;
}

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
