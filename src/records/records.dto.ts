import { type Metadata, VISIBILITIES, type Visibility } from '../games/game';
import { ClockDto, DiceDto, SeatsField } from '../games/games.dto';
import { GameFilterQuery } from '../games/lists/game-filter.dto';
import { MetadataField } from '../games/metadata.field';
import { EnumField, IntField, MAX_INT32, NestedField, TimeField } from '../platform/http/fields';
import type { Examples } from '../platform/routing/route';
import type { GameRecord } from './record';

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

  @NestedField(ClockDto, { nullable: true, description: 'None by default.' })
  clock?: ClockDto | null;

  @MetadataField()
  metadata?: Metadata;
}

const AMIRA = '0b5c1c52-6f0e-4b8e-9a43-3f1d2a7c9e10';
const at = '2026-12-01T12:00:00.000Z';

const record: GameRecord = {
  formatVersion: 1,
  gameId: '7d9f3a60-21c4-4f57-8b0a-5e6c4d3b2a19',
  ruleset: 'hounds-and-jackals',
  rulesVersion: 1,
  options: { beads: 5, firstSeat: 0 } as GameRecord['options'],
  seatCount: 2,
  players: [{ id: AMIRA, name: 'Amira' }],
  dice: { mode: 'seeded', commitment: null, seed: 'nile' },
  clock: null,
  start: null,
  status: 'finished',
  result: {
    reason: 'resignation',
    standings: [
      { seat: 0, place: 1, outcome: 'unfinished' },
      { seat: 1, place: 2, outcome: 'resigned' },
    ],
  },
  createdAt: at,
  moves: [
    { seq: 1, seat: 0, type: 'join', playerId: AMIRA, color: 'red', by: 'player', at },
    { seq: 2, seat: 1, type: 'join', playerId: AMIRA, color: 'blue', by: 'player', at },
    { seq: 3, seat: 0, type: 'throw', faces: [0, 1, 1, 0], value: 2, by: 'player', at },
    { seq: 4, seat: 0, type: 'pass', by: 'rules', at },
    { seq: 5, seat: 1, type: 'resign', by: 'player', at },
  ],
};

export const RECORD_EXAMPLES: Examples = { short: { summary: 'One throw and a resignation', value: record } };

export const FORK_EXAMPLES: Examples = {
  same: { summary: 'Play on from entry 2', value: { at: 2 } },
  timed: {
    summary: 'The same, with a clock and a label',
    value: { at: 2, clock: { turnSeconds: 60 }, metadata: { lesson: '3' } },
  },
  expert: {
    summary: 'The same, against the expert (two seats)',
    value: { at: 2, seats: ['me', 'bot:expert'] },
  },
};
