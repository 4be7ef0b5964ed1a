import { invalidParameter } from '../platform/errors/problem';
import { BoolField, UuidField } from '../platform/http/fields';
import { IsBotField, isExternalId, MAX_EXTERNAL_ID_LENGTH, NameField } from '../players/players.dto';
import { pathParameter } from '../platform/routing/path.params';

export class IdentityDto {
  @NameField({
    description:
      'Renames a player who exists, unless the name is locked. A new one is called `Player` without it.',
  })
  name?: string;

  @UuidField({ description: 'An existing guest, to link rather than create a player.' })
  playerId?: string;

  @IsBotField()
  isBot?: boolean;
}

export class PlayerChangesDto {
  @NameField()
  name?: string;

  @BoolField({ description: 'While it is true, only this request can change the name.' })
  nameLocked?: boolean;

  @BoolField({
    description:
      'A ban resigns live games, closes streams, hides the player from lists, and refuses their tokens.',
  })
  banned?: boolean;

  @IsBotField()
  isBot?: boolean;
}

export const ExternalIdParam = (): ParameterDecorator =>
  pathParameter(
    {
      name: 'externalId',
      description: "Your own id for the user. The `sub` of a user's ID tokens is one.",
      schema: {
        type: 'string',
        minLength: 1,
        maxLength: MAX_EXTERNAL_ID_LENGTH,
        pattern: '^[^\\x00]+$',
        example: 'u-17',
      },
    },
    (id) => {
      if (isExternalId(id)) return id;
      throw invalidParameter(
        'externalId',
        `must be text of 1 to ${MAX_EXTERNAL_ID_LENGTH} characters, without a NUL`,
      );
    },
  );
