import { applyDecorators } from '@nestjs/common';
import { type Static, Type } from '@sinclair/typebox';
import type { DtoClass, FieldOptions } from '../platform/http/dto-schema';
import {
  BoolField,
  hasTextLength,
  isStorableText,
  satisfies,
  TextField,
  Trimmed,
} from '../platform/http/fields';
import { Paged, pageSchema } from '../platform/http/page';
import { nullable, object, text, time, uuid } from '../platform/schema/shorthands';
import { inert } from '../platform/text/plain-text';
import { PlayerIdsField } from './player-id.fields';
import { PoolField } from './ratings/pool.field';
import { ratingsSchema, statsSchema } from './ratings/rating.view';

export const MAX_NAME_LENGTH = 50;

/** For a player who is made without one. */
export const DEFAULT_NAME = 'Player';

/** Anything but spaces, marks with nothing to sit on, format characters, fillers, and two symbols drawn as blanks. */
const VISIBLE = /[^\p{Z}\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800\u{1d159}]/u;

export const NameField = (options?: FieldOptions): PropertyDecorator =>
  applyDecorators(
    Trimmed(),
    TextField(MAX_NAME_LENGTH, {
      description:
        'In any script, with a visible character and no control character or direction override. It is trimmed, and need not be unique.',
      ...options,
    }),
    satisfies(
      'may hold no control character, line break or direction override',
      (name) => typeof name !== 'string' || inert(name) === name,
    ),
    satisfies('needs a visible character', (name) => typeof name !== 'string' || VISIBLE.test(name)),
  );

export const IsBotField = (): PropertyDecorator =>
  BoolField({
    description:
      'True marks the player as a bot, for good. Matchmaking then pairs it only with those who accept bots.',
  });

export class PlayerDto {
  @NameField({ required: true })
  name!: string;

  @IsBotField()
  isBot?: boolean;
}

export class MyChangesDto {
  @NameField()
  name?: string;

  @IsBotField()
  isBot?: boolean;
}

export class PlayerQuery {
  @PoolField("Show this pool's stats and ratings, in place of those of no pool.")
  pool?: string;
}

const MAX_IDS = 100;

class PlayerFilterQuery extends PlayerQuery {
  @PlayerIdsField(
    MAX_IDS,
    'Only these players, of whom one may be `me`. Unless you send `limit`, they come in one page.',
  )
  ids?: string[];

  @TextField(MAX_NAME_LENGTH, {
    description:
      'Only players whose name starts with this text, in any letter case. The list is then in order of name.',
  })
  q?: string;

  @BoolField({ description: 'Only banned players, which takes an admin key, or only the others.' })
  banned?: boolean;

  @BoolField({ description: 'Only players who are marked as bots, or only the others.' })
  isBot?: boolean;
}

/** A search's cursor holds a folded name, in which one character can have become 33 bytes. */
const MAX_CURSOR_LENGTH = 2500;

const PagedPlayers: DtoClass<PlayerFilterQuery & { cursor?: string }> = Paged(
  PlayerFilterQuery,
  MAX_CURSOR_LENGTH,
);

export class ListPlayersQuery extends PagedPlayers {
  /** Its default depends on `ids`. */
  limit?: number = undefined;
}

export const MAX_EXTERNAL_ID_LENGTH = 255;

export const isExternalId = (value: unknown): value is string =>
  typeof value === 'string' && hasTextLength(value, MAX_EXTERNAL_ID_LENGTH) && isStorableText(value);

const name = nullable(text(), 'Null once the player is deleted.');
export const tokenText = text('Send it as `Authorization: Bearer TOKEN`. It is shown only this once.');

const isBotSchema = Type.Boolean({
  description:
    "True if somebody's program plays as this player. A built-in bot is not a player: see a seat's `bot`.",
});

/** `isBot` is optional only because the first releases' records lack it. */
export const playerRefSchema = object(
  { id: uuid(), name, isBot: Type.Optional(isBotSchema) },
  { title: 'PlayerRef' },
);
export type PlayerRef = Static<typeof playerRefSchema>;

export const playerSchema = object(
  {
    id: uuid(),
    name,
    isBot: isBotSchema,
    createdAt: time(),
    online: Type.Boolean({
      description:
        'True while the player has a stream or a long poll open, and for 30 seconds after their last request.',
    }),
    stats: statsSchema,
    ratings: ratingsSchema,
    externalId: Type.Optional(
      nullable(
        text(),
        "The operator's own id for this player, shown only to the operator. Null if the player has none.",
      ),
    ),
    banned: Type.Optional(Type.Boolean({ description: 'Shown only to the operator.' })),
    nameLocked: Type.Optional(
      Type.Boolean({
        description:
          'True while only the operator can change the name. Shown to the operator and to the player.',
      }),
    ),
  },
  { title: 'Player' },
);
export type PlayerView = Static<typeof playerSchema>;

export const playerPageSchema = pageSchema('PlayerPage', playerSchema);

export const newPlayerSchema = object(
  { id: uuid(), name: Type.String(), isBot: isBotSchema, createdAt: time(), token: tokenText },
  { title: 'NewPlayer' },
);
export type NewPlayer = Static<typeof newPlayerSchema>;
