import type { Ruleset } from '../core/ruleset';
import { RETIRED_RULESETS, RULESETS } from './registry';

export const RULESET_IDS = RULESETS.map((ruleset) => ruleset.id);

export const EVERY_VERSION: readonly Ruleset[] = [...RULESETS, ...RETIRED_RULESETS];

export const versionsOf = (id: string): Ruleset[] => EVERY_VERSION.filter((ruleset) => ruleset.id === id);

export const findCurrent = (id: string): Ruleset | undefined => RULESETS.find((ruleset) => ruleset.id === id);

export const findVersion = (id: string, rulesVersion: number): Ruleset | undefined =>
  EVERY_VERSION.find((ruleset) => ruleset.id === id && ruleset.rulesVersion === rulesVersion);

/** The rules for a new game. */
export function currentRuleset(id: string): Ruleset {
  const ruleset = findCurrent(id);
  if (!ruleset) throw new Error(`This release has no ruleset ${id}`);
  return ruleset;
}

/**
 * The version of the rules that a game was created under. The game keeps it, even after a newer one is added.
 */
export function rulesetOf(game: { ruleset: string; rulesVersion: number }): Ruleset {
  const ruleset = findVersion(game.ruleset, game.rulesVersion);
  if (!ruleset) throw new Error(`This release has no rules version ${game.rulesVersion} of ${game.ruleset}`);
  return ruleset;
}
