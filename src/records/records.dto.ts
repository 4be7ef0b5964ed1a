import { EnumField, IntField, MAX_INT32, NestedField, TimeField } from '../platform/http/fields';
import { VISIBILITIES, type Visibility } from '../games/game';
import { GameFilterQuery } from '../games/lists/game-filter.dto';
import { DiceDto, SeatsField } from '../games/games.dto';

export class ExportQuery extends GameFilterQuery {
  @TimeField({ description: 'Only games that ended at this time or later. An import ends when it arrives.' })
  endedSince?: Date;

  @TimeField({
    description:
      'Only games that ended before this time, which must not be in the future. Send it as the next `endedSince`, and you miss and repeat no game.',
  })
  endedUntil?: Date;
}

export class ImportQuery {
  @EnumField(VISIBILITIES, {
    description:
      'By default private if the record says so, or is of a private game of yours, and otherwise public.',
  })
  visibility?: Visibility;
}

export class ForkDto {
  @IntField(0, MAX_INT32, {
    required: true,
    description: 'The new game starts from the state after this entry.',
  })
  at!: number;

  @SeatsField(
    'As when creating a game, and as many as this one has. By default bots keep their seats, and the rest are `me`.',
  )
  seats?: string[];

  @NestedField(DiceDto)
  dice?: DiceDto;
}
