import { applyDecorators } from '@nestjs/common';
import type { FieldOptions } from '../platform/http/dto-schema';
import {
  BoolField,
  hasTextLength,
  isStorableText,
  satisfies,
  TextField,
  Trimmed,
} from '../platform/http/fields';
import { Paged } from '../platform/http/page';
import { inert } from '../platform/text/plain-text';
import { PoolField } from './ratings/pool.field';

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

class PlayerFilterQuery extends PlayerQuery {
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

export class ListPlayersQuery extends Paged(PlayerFilterQuery, MAX_CURSOR_LENGTH) {}

export const MAX_EXTERNAL_ID_LENGTH = 255;

export const isExternalId = (value: unknown): value is string =>
  typeof value === 'string' && hasTextLength(value, MAX_EXTERNAL_ID_LENGTH) && isStorableText(value);
