import { type TOptional, type TSchema, type TUnsafe, type Static, Type } from '@sinclair/typebox';
import { inEnglish, type MessageKey } from './language';
import type { Options, Ruleset } from './ruleset';

/** The schema of a house rule. It is optional, because a game that keeps the default leaves it out. */
export const houseRule = <T extends TSchema>(
  schema: T,
  usual: Static<T>,
  description: MessageKey,
): TOptional<TUnsafe<Static<T>>> =>
  Type.Optional(Type.Unsafe<Static<T>>({ ...schema, description: inEnglish(description), default: usual }));

export const isHouseRule = ({ houseRules = {} }: Ruleset, name: string): boolean => name in houseRules;

/** Drops the house rules that have their default, so that games with the same rules have equal options. */
export function withoutUsualRules({ houseRules = {} }: Ruleset, options: Options): Options {
  const usual = new Map<string, unknown>(Object.entries(houseRules));
  const kept = Object.entries(options).filter(([name, value]) => usual.get(name) !== value);
  return Object.fromEntries(kept) as Options;
}
