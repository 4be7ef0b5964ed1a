import { type TObject, type TProperties, type TSchema, Type } from '@sinclair/typebox';
import { MAX_SEATS, NONCE_PATTERN, type Until, UNTIL_VALUES } from '../engine/core/vocabulary';
import { entrySchema } from '../games/entry.schemas';
import { InviteField, InviteQuery } from '../games/games.dto';
import { gameSchema } from '../games/games.schemas';
import { invalidField } from '../platform/errors/problem';
import { schemaOfDto } from '../platform/http/dto-schema';
import {
  CustomField,
  EnumField,
  FieldsFrom,
  IntField,
  MAX_INT32,
  PatternField,
} from '../platform/http/fields';
import { PageQuery, pageSchema } from '../platform/http/page';
import { faultIn } from '../platform/schema/check';
import { byType, mergedObject, typesOf } from '../platform/schema/merge';
import { integer, object, oneOf } from '../platform/schema/shorthands';
import { LangField } from '../rulesets/languages/languages.dto';
import { facesSchema, RULESET_MOVES } from '../rulesets/ruleset.schemas';
import { frameSchema, FramesField } from './frames/frames.dto';
import type { MoveRequest } from './move-request';

/** A schema's kind without its limits, and that in words. */
function kindOf(schema: TSchema): [TSchema, string] {
  if (schema.type === 'integer' && schema.minimum >= 0)
    return [integer(0, MAX_INT32), 'a whole number, not negative'];
  if (schema.type !== 'array')
    return [
      Type.Unsafe(schema.type ? { type: schema.type as string } : {}),
      `of the type ${String(schema.type)}`,
    ];
  const [item, words] = kindOf(schema.items as TSchema);
  return [Type.Array(item), `a list, each ${words}`];
}

/** A ruleset's own field is checked here only for its kind: which values are legal is for the game's rules to say. */
function RulesetMoveField(schema: TSchema): PropertyDecorator {
  const [kind, words] = kindOf(schema);
  return CustomField(schema, words, {}, (value) => !faultIn('', value, kind));
}

@FieldsFrom(Type.Omit(mergedObject(RULESET_MOVES), ['type']), RulesetMoveField)
export class MoveDto implements MoveRequest {
  @EnumField(['throw', ...new Set(RULESET_MOVES.flatMap(typesOf)), 'resign', 'abort'], { required: true })
  type!: string;

  @IntField(0, MAX_INT32, { description: "Refuse with `stale-seq` unless this is still the game's `seq`." })
  expectedSeq?: number;

  @IntField(0, MAX_SEATS - 1, { description: 'Which of your seats acts. By default, the one in turn.' })
  seat?: number;

  @CustomField(facesSchema, `a list of 1 to ${facesSchema.maxItems} faces, each from 0 to 6`, {
    description:
      'With manual dice only: one die, or a face for each stick, of which an odd one is the marked side.',
  })
  faces?: number[];

  @PatternField(NONCE_PATTERN, '1 to 64 of A-Z a-z 0-9 _ -', {
    description:
      'Random text of your own, which is mixed into this throw and later ones. The server cannot know it beforehand, so it cannot have chosen the throw.',
  })
  nonce?: string;

  @EnumField(UNTIL_VALUES, {
    description:
      'The server keeps throwing for this seat, and stops when you have a choice of moves. Send it again with that move to carry on. The throws use the last nonce that you sent. It cannot be used with manual dice.',
  })
  until?: Until;
}

const { expectedSeq, seat, faces, nonce, until } = schemaOfDto(MoveDto).properties as Record<string, TSchema>;

const request = (types: string[], fields: TProperties = {}): TObject =>
  Type.Object({
    ...Type.Partial(Type.Object({ type: Type.Never(), ...fields, expectedSeq, seat })).properties,
    type: oneOf(types),
  });

const REQUESTS = [
  request(['throw'], { faces, nonce, until }),
  ...RULESET_MOVES.map((move) => request(typesOf(move), { ...move.properties, until })),
  request(['resign', 'abort']),
];

export const moveRequestSchema = byType(
  REQUESTS,
  (name) => ({ title: `${name}Request`, additionalProperties: false }),
  {
    title: 'MoveRequest',
    description:
      'Send one of `legalMoves` whole, or only its `type`. If several beads could move, add `from`. Any other field that you send must match the legal move.',
  },
);

const THROW_FIELDS = ['faces', 'nonce'];

function fits(field: string, type: string): boolean {
  if (['type', 'expectedSeq', 'seat'].includes(field)) return true;
  if (THROW_FIELDS.includes(field)) return type === 'throw';
  if (type === 'throw') return field === 'until';
  return type !== 'resign' && type !== 'abort';
}

/** Refuses a field that belongs to another kind of move, such as `from` on a throw. */
export function checkFieldsFitType(move: MoveDto): void {
  const stray = Object.keys(move).find((field) => !fits(field, move.type));
  if (stray) throw invalidField(stray, `does not go with the type "${move.type}"`);
}

export class MoveQuery extends InviteQuery {
  @FramesField()
  frames?: boolean;

  @LangField()
  lang?: string;
}

export class ListMovesQuery extends PageQuery {
  @IntField(0, MAX_INT32, { description: 'Begin with the entry after this one.' })
  after?: number;

  @IntField(0, 60, {
    description: 'In a live game, hold an empty answer for up to this many seconds, until an entry comes.',
  })
  wait?: number;

  @InviteField()
  invite?: string;
}

export const entryPageSchema = pageSchema('EntryPage', entrySchema);

export const updateSchema = object(
  {
    moves: Type.Array(entrySchema, { description: 'The new entries, in order.' }),
    frames: Type.Optional(
      Type.Array(frameSchema, { description: 'With `?frames=true`: one for each of `moves`.' }),
    ),
    game: gameSchema,
  },
  { title: 'GameUpdate' },
);
