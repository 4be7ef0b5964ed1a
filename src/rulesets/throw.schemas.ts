import { Type } from '@sinclair/typebox';
import { DIE, HIGHEST_FACE } from '../engine/core/throws';
import { EVERY_VERSION } from '../engine/rulesets/catalogue';
import { integer } from '../platform/schema/shorthands';

const THROWERS = [DIE, ...EVERY_VERSION.map(({ thrower }) => thrower)];
const VALUES = THROWERS.flatMap(({ values }) => values);

export const LOWEST_THROW = Math.min(...VALUES);
export const HIGHEST_THROW = Math.max(...VALUES);
export const throwValueSchema = integer(LOWEST_THROW, HIGHEST_THROW);

export const facesSchema = Type.Array(integer(0, HIGHEST_FACE), {
  minItems: 1,
  maxItems: Math.max(...THROWERS.map(({ count }) => count)),
  description: "One die, or each of the ruleset's sticks.",
});
