// Reads the RULESET and --options that `taba solve` and `taba simulate` take.
import { resolveOptions } from '../rulesets/options';
import type { Options, Ruleset } from '../engine/core/ruleset';
import { findCurrent, RULESET_IDS } from '../engine/rulesets/catalogue';
import { UserError } from '../platform/errors/user-error';
import { isJsonObject, parseJson, UnreadableJson } from '../platform/text/json-text';

export function rulesetNamed(id: string): Ruleset {
  const ruleset = findCurrent(id);
  if (!ruleset)
    throw new UserError(`There is no ruleset ${JSON.stringify(id)}: take one of ${RULESET_IDS.join(', ')}`);
  return ruleset;
}

function parseOptions(json: string): object {
  try {
    const given = parseJson(json);
    if (!isJsonObject(given)) throw new UserError('--options must be a JSON object, such as {"firstSeat":0}');
    return given;
  } catch (error) {
    throw error instanceof UnreadableJson ? new UserError(`--options ${error.message}`) : error;
  }
}

export const optionsFrom = (ruleset: Ruleset, seatCount: number, json = '{}'): Options =>
  resolveOptions(
    ruleset,
    seatCount,
    parseOptions(json),
    (path, complaint) =>
      new UserError(`${JSON.stringify(path.replace('options.', ''))} in --options ${complaint}`),
  );
