import { type TObject, type TUnsafe, Type } from '@sinclair/typebox';
import type { Move, Ruleset } from '../engine/core/ruleset';
import { DIE, HIGHEST_FACE } from '../engine/core/throws';
import { EVERY_VERSION } from '../engine/rulesets/catalogue';
import { RULESETS } from '../engine/rulesets/registry';
import { byType, mergedObject } from '../platform/schema/merge';
import { distinct, integer, object, oneOf } from '../platform/schema/shorthands';

// What is published for values that may belong to any of several rulesets or versions. These admit more than any one
// ruleset does, so input is checked against the ruleset's own schemas instead.

const throwMoveSchema = object({ type: oneOf(['throw']) }, { title: 'ThrowMove' });

export const movesIn = (rulesets: readonly Ruleset[]): TObject[] =>
  distinct(rulesets.flatMap((ruleset) => ruleset.schemas.moves));

export const RULESET_MOVES = movesIn(EVERY_VERSION);

const moveBranch = (name: string): { title: string } => ({ title: `${name}Move` });

export const anyMoveSchema = byType<Move>(RULESET_MOVES, moveBranch, { title: 'Move' });

export const anyLegalMoveSchema = byType<Move>([throwMoveSchema, ...RULESET_MOVES], moveBranch, {
  title: 'LegalMove',
});

/** For any of these versions of one ruleset. */
export function legalMoveSchemaFor(versions: Ruleset[]): TUnsafe<Move> {
  const [{ typeName }] = versions;
  return byType(
    [throwMoveSchema, ...movesIn(versions)],
    (name) => (name === 'Throw' ? moveBranch(name) : { title: typeName + name }),
    { title: `${typeName}LegalMove` },
  );
}

export const positionSchemaFor = (rulesets: readonly Ruleset[], title: string): TObject =>
  mergedObject(
    rulesets.map(({ schemas }) => schemas.position),
    { title },
  );

export const anyPositionSchema: TObject = {
  ...positionSchemaFor(RULESETS, 'Position'),
  description: "The fields of one ruleset's position, as in its games.",
};

/** Generated clients fill defaults in, and so would give one ruleset's options to another's game. */
function withoutDefaults({ properties }: TObject): TObject {
  const fields = Object.entries(properties).map(
    ([name, { default: _default, ...schema }]) => [name, schema] as const,
  );
  return object(Object.fromEntries(fields));
}

export const optionsSchemaFor = (rulesets: readonly Ruleset[], title: string): TObject =>
  mergedObject(
    rulesets.map(({ schemas }) => withoutDefaults(schemas.options)),
    { title },
  );

export const anyOptionsSchema = optionsSchemaFor(RULESETS, 'GameOptions');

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
