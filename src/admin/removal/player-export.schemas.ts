import { type Static, type TObject, type TProperties, Type } from '@sinclair/typebox';
import { RULESET_IDS } from '../../engine/rulesets/catalogue';
import { VISIBILITIES } from '../../games/game';
import { discriminated } from '../../platform/schema/merge';
import { nullable, object, oneOf, text, time, uuid } from '../../platform/schema/shorthands';
import { playerRefSchema, playerSchema } from '../../players/players.dto';
import { ratingChangeFields, ratingsSchema, statsSchema } from '../../players/ratings/rating.view';
import { type GameRecord, recordSchema } from '../../records/record';

const LINES = {
  profile: { player: playerSchema },
  token: {
    id: uuid(),
    label: nullable(text()),
    createdAt: time(),
    expiresAt: nullable(time(), 'Null if it never expires.'),
  },
  block: { player: playerRefSchema, blockedAt: time() },
  pool: { pool: text(), stats: statsSchema, ratings: ratingsSchema },
  rating: {
    pool: nullable(text()),
    ruleset: oneOf(RULESET_IDS),
    gameId: nullable(uuid(), 'Null if the game has been removed.'),
    at: time(),
    ...ratingChangeFields,
  },
  game: { createdBy: uuid(), visibility: oneOf(VISIBILITIES), record: Type.Unsafe<GameRecord>(recordSchema) },
} satisfies Record<string, TProperties>;

type Lines = typeof LINES;
export type ExportLine = {
  [Name in keyof Lines]: { type: Name } & Static<TObject<Lines[Name]>>;
}[keyof Lines];

export const exportLineSchema = discriminated<ExportLine>(
  'type',
  Object.entries(LINES).map(([type, fields]) => [
    type,
    object({ type: oneOf([type]), ...fields }, { title: `Exported${type[0].toUpperCase()}${type.slice(1)}` }),
  ]),
  { title: 'PlayerExportLine' },
);
