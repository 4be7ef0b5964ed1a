import { Type } from '@sinclair/typebox';
import type { Ruleset } from '../engine/core/ruleset';
import { whyImpossiblePlay } from '../engine/referee/positions';
import type { Setup } from '../engine/referee/state';
import { EVERY_VERSION, findCurrent, findVersion, RULESET_IDS } from '../engine/rulesets/catalogue';
import { MAX_SEED_LENGTH } from '../games/games.dto';
import type { Problem } from '../platform/errors/problem';
import { hasTextLength, isStorableText } from '../platform/http/fields';
import { faultIn } from '../platform/schema/check';
import { isJsonObject } from '../platform/text/json-text';
import { MAX_NAME_LENGTH } from '../players/players.dto';
import { commitmentTo } from '../rulesets/dice';
import { resolveOptions, whatIsAllowed } from '../rulesets/options';
import {
  canonicalTime,
  FORMAT_VERSION,
  type GameRecord,
  recordFault,
  recordSchemaFor,
  withoutLabels,
} from './record';

const HEX_256 = /^[0-9a-f]{64}$/;

/** These schemas do not check the entries. The replay does, so that its error can name the first bad one. */
const HEADER_SCHEMAS = new Map(
  EVERY_VERSION.map((ruleset) => [ruleset, recordSchemaFor([ruleset], Type.Unknown())]),
);

const fault = (reason: string): Problem => recordFault(0, reason);

function rulesetNamedIn(given: unknown): Ruleset {
  if (!isJsonObject(given) || typeof given.formatVersion !== 'number')
    throw fault('this is not a Taba record: it has no formatVersion number');
  const { formatVersion, ruleset: id, rulesVersion } = given;
  if (formatVersion > FORMAT_VERSION) {
    throw fault(
      `formatVersion ${formatVersion} is newer than this release, which reads up to ${FORMAT_VERSION}: upgrade Taba`,
    );
  }
  if (typeof id !== 'string' || !findCurrent(id))
    throw fault(`ruleset must be one of ${RULESET_IDS.join(', ')}`);
  const ruleset = typeof rulesVersion === 'number' && findVersion(id, rulesVersion);
  if (!ruleset)
    throw fault(`this release does not have that rulesVersion of ${id}: upgrade Taba if the record is newer`);
  return ruleset;
}

const isText = (text: string, maxLength: number): boolean =>
  hasTextLength(text, maxLength) && isStorableText(text);

function checkDice({ dice: { mode, commitment, seed }, clock }: GameRecord): void {
  if (mode === 'fair') {
    if (!HEX_256.test(commitment ?? '')) throw fault('dice.commitment must be 64 hex digits');
    if (seed !== null && commitmentTo(seed) !== commitment)
      throw fault('dice.seed is not the seed that dice.commitment commits to');
    if (seed !== null && !HEX_256.test(seed)) throw fault('dice.seed must be 64 hex digits');
    return;
  }
  if (commitment !== null) throw fault(`${mode} dice have no commitment`);
  if (mode === 'seeded' && !isText(seed ?? '', MAX_SEED_LENGTH))
    throw fault(`seeded dice need a seed of 1 to ${MAX_SEED_LENGTH} characters`);
  if (mode === 'manual' && (seed !== null || clock?.onTimeout === 'auto'))
    throw fault('manual dice have neither a seed nor an auto clock');
}

/** Checks a record's header, which is every field but `moves`, and returns the set-up for replaying its log. */
export function checkHeader(given: unknown): { record: GameRecord; setup: Setup } {
  const ruleset = rulesetNamedIn(given);
  const record = withoutLabels(given as object) as GameRecord;
  const misfit = faultIn('', record, HEADER_SCHEMAS.get(ruleset) ?? Type.Never());
  if (misfit) {
    const [, option] = /^options\.(.+)/.exec(misfit.path) ?? [];
    throw fault(`${misfit.path} ${option ? whatIsAllowed(ruleset, option) : misfit.complaint}`);
  }

  const { rulesVersion, seatCount, clock, start, players } = record;
  checkDice(record);
  if (players.some(({ name }) => name !== null && !isText(name, MAX_NAME_LENGTH)))
    throw fault(`a player's name must be text of 1 to ${MAX_NAME_LENGTH} characters`);
  const options = resolveOptions(ruleset, seatCount, record.options, (path, complaint) =>
    fault(`${path} ${complaint}`),
  );
  const createdAt = canonicalTime(0, 'createdAt', record.createdAt);
  const setup: Setup = {
    ruleset: ruleset.id,
    rulesVersion,
    options,
    seatCount,
    diceMode: record.dice.mode,
    clock,
    start,
    createdAt,
    expiresInSeconds: record.expiresInSeconds,
  };
  const reason = start && whyImpossiblePlay(setup, start);
  if (reason) throw fault(`start is impossible: ${reason}`);
  return { record, setup };
}
