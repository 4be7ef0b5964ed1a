import { type Static, type TObject, type TSchema, Type } from '@sinclair/typebox';
import type { Options, Ruleset } from '../engine/core/ruleset';
import { MAX_ENTRIES } from '../engine/core/vocabulary';
import { WAITING_SECONDS } from '../engine/referee/deadlines';
import type { Entry } from '../engine/referee/entry';
import type { Play } from '../engine/referee/state';
import { entrySchema } from '../games/entry.schemas';
import { type Game, type Metadata, VISIBILITIES, type Visibility } from '../games/game';
import { diceView } from '../games/game-presenter';
import {
  byRuleset,
  clockSchema,
  diceSchema,
  resultSchema,
  rulesetFields,
  statusSchema,
} from '../games/games.schemas';
import { Problem } from '../platform/errors/problem';
import { merged } from '../platform/schema/merge';
import { integer, nullable, object, text, time, uuid } from '../platform/schema/shorthands';
import { type PlayerRef, playerRefSchema } from '../players/players.dto';

export const FORMAT_VERSION = 1;
export const RECORD_LIMIT = 4 * 1024 * 1024;

const sharedFields = object({
  formatVersion: integer(1, FORMAT_VERSION),
  gameId: uuid(),
  players: Type.Array(playerRefSchema, { description: 'Everyone who ever took a seat.' }),
  dice: diceSchema,
  clock: nullable(clockSchema),
  status: statusSchema,
  result: nullable(resultSchema),
  createdAt: time(),
  expiresInSeconds: Type.Optional(
    integer(1, WAITING_SECONDS.max, 'How long it could wait for players, if that was set.'),
  ),
});

/**
 * What the exporting server says about a game, and no log can prove. Verifying ignores these fields, and importing keeps
 * only `visibility`. They are optional, because the first releases' records have none.
 */
const labelFields = Type.Partial(
  object({
    metadata: Type.Unsafe<Metadata>({
      type: 'object',
      additionalProperties: text(),
      description: "The game's own labels.",
    }),
    visibility: Type.Unsafe<Visibility>({
      type: 'string',
      enum: [...VISIBILITIES],
      description: 'Written only for a private game. An import of it is then private by default.',
    }),
    rated: Type.Boolean(),
    pool: nullable(text(), 'The pool in which the game counted, if any.'),
    imported: Type.Boolean({
      description: 'True if the game was imported. The server cannot then confirm who played it.',
    }),
  }),
);

export const withoutLabels = (record: object): object =>
  Object.fromEntries(Object.entries(record).filter(([name]) => !Object.hasOwn(labelFields.properties, name)));

/** No check covers a label, so a misspelt one must not make a game public. */
export const saysPrivate = (record: object): boolean =>
  'visibility' in record && record.visibility !== 'public';

export type GameRecord = Static<typeof sharedFields> &
  Static<typeof labelFields> & {
    ruleset: string;
    rulesVersion: number;
    options: Options;
    seatCount: number;
    start: Play | null;
    moves: Entry[];
  };

export const recordSchemaFor = (versions: Ruleset[], entry: TSchema = entrySchema): TObject =>
  object({
    ...sharedFields.properties,
    ...labelFields.properties,
    ...rulesetFields(versions),
    seatCount: merged(versions.map(({ seats }) => integer(seats.min, seats.max))),
    moves: Type.Array(entry, { maxItems: MAX_ENTRIES }),
  });

export const recordSchema = byRuleset('GameRecord', recordSchemaFor, 'Record');

export function recordOf(game: Game, players: PlayerRef[], moves: Entry[]): GameRecord {
  const { ruleset, rulesVersion, options, seatCount, clock, start, createdAt, metadata, rated, imported } =
    game.setup;
  const { expiresInSeconds } = game.setup;
  const { status, result } = game.state;
  const dice = diceView(game);
  return {
    formatVersion: FORMAT_VERSION,
    gameId: game.id,
    ruleset,
    rulesVersion,
    options,
    seatCount,
    players,
    dice,
    clock,
    start,
    status,
    result,
    createdAt,
    ...(expiresInSeconds !== undefined && { expiresInSeconds }),
    // Left out otherwise, so that a release which does not know the field still reads a public game's record.
    ...(game.visibility === 'private' && { visibility: game.visibility }),
    metadata: metadata ?? {},
    rated,
    pool: game.setup.pool ?? null,
    imported: imported !== null,
    moves,
  };
}

/** JSON with a line for each field and each entry, so that it reads and diffs well. */
export function recordText({ moves, ...header }: GameRecord): string {
  const fields = Object.entries(header).map(([name, value]) => `"${name}": ${JSON.stringify(value)},\n`);
  return `{\n${fields.join('')}"moves": [\n${moves.map((entry) => JSON.stringify(entry)).join(',\n')}\n]\n}\n`;
}

/** `seq` is the first bad entry, or 0 for the header. */
export const recordFault = (seq: number, reason: string): Problem =>
  new Problem('invalid-record', `${seq === 0 ? 'the header' : `entry ${seq}`}: ${reason}`, { seq });

/** Converts a time to the ISO form in UTC that the service writes. Refuses one before 1970 or after 8999. */
export function canonicalTime(seq: number, field: string, text: string): string {
  const time = new Date(text);
  if (time.getTime() >= 0 && time.getUTCFullYear() < 9000) return time.toISOString();
  throw recordFault(seq, `${field} is not a time at which a game was played`);
}
