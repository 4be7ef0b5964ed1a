import { type TObject, type TProperties, Type } from '@sinclair/typebox';
import type { Ruleset } from '../engine/core/ruleset';
import { seatNumber } from '../engine/core/seat-schemas';
import { ACTORS, BOTS, NONCE_PATTERN } from '../engine/core/vocabulary';
import type { Entry } from '../engine/referee/entry';
import { EVERY_VERSION } from '../engine/rulesets/catalogue';
import { byType, typesOf } from '../platform/schema/merge';
import { integer, nullable, object, oneOf, time, uuid } from '../platform/schema/shorthands';
import { facesSchema, throwValueSchema } from '../rulesets/ruleset.schemas';
import { colorSchema, untilSchema } from './games.schemas';

const actorSchema = oneOf(ACTORS, {
  title: 'Actor',
  description:
    'Who made the entry. `player`: a player, by a request or by `until`. `bot`: a built-in bot. `clock`: the server, because time ran out. `rules`: the server, for any other reason, such as that only one move was legal.',
});

const reserveUsedMs = Type.Optional(
  integer(1, undefined, "Present if the decision drew on its seat's reserve of time."),
);

const entry = (fields: TProperties): TObject =>
  object({ seq: integer(1), seat: seatNumber(), ...fields, by: actorSchema, at: time(), reserveUsedMs });

const until = Type.Optional({
  ...untilSchema,
  description: 'Present if the player sent `until` with this move.',
});

const TABLE_ENTRIES = [
  entry({
    type: oneOf(['join']),
    playerId: Type.Optional(uuid()),
    bot: Type.Optional(oneOf(BOTS)),
    color: colorSchema,
  }),
  entry({
    type: oneOf(['throw']),
    faces: facesSchema,
    value: throwValueSchema,
    opening: Type.Optional(Type.Boolean({ description: 'True for a throw that decides who begins.' })),
    nonce: Type.Optional(
      Type.String({
        pattern: NONCE_PATTERN.source,
        description: 'If the player sent one with this throw.',
      }),
    ),
    until,
    auto: Type.Optional(
      Type.Boolean({ description: 'True if the server threw for the player, who had sent `until`.' }),
    ),
  }),
  entry({ type: oneOf(['leave', 'resign', 'timeout']) }),
  entry({ type: oneOf(['abort']), seat: nullable(seatNumber()) }),
];

const MOVE_ENTRIES = new Map(
  EVERY_VERSION.map((ruleset) => [
    ruleset,
    ruleset.schemas.moves.map((move) => entry({ ...move.properties, until })),
  ]),
);

/** The schema of a ruleset's entries of one type, which is stricter than the published branch. */
export const entrySchemaFor = (ruleset: Ruleset, type: unknown): TObject | undefined =>
  [...TABLE_ENTRIES, ...(MOVE_ENTRIES.get(ruleset) ?? [])].find((schema) =>
    typesOf(schema).some((known) => known === type),
  );

export const entrySchema = byType<Entry>(
  [TABLE_ENTRIES, ...MOVE_ENTRIES.values()].flat(),
  (name) => ({ title: `${name}Entry` }),
  {
    title: 'Entry',
    description:
      'One thing that happened in a game. Entries are numbered from 1 without gaps, and never change.',
  },
);
