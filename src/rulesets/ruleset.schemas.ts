import { RULESETS } from '../engine/registry';
import type { Move, Position } from '../engine/ruleset';
import { anyOf, object, oneOf } from '../engine/schema';

// Unions over every ruleset, for answers that may be about any of them.

export const throwMoveSchema = object({ type: oneOf(['throw']) }, { title: 'ThrowMove' });

export const anyMoveSchema = anyOf<Move>(
  RULESETS.flatMap((ruleset) => ruleset.schemas.moves),
  { title: 'Move' },
);

export const anyLegalMoveSchema = anyOf<Move>([throwMoveSchema, anyMoveSchema], { title: 'LegalMove' });

export const anyPositionSchema = anyOf<Position>(
  RULESETS.map((ruleset) => ruleset.schemas.position),
  { title: 'Position' },
);
