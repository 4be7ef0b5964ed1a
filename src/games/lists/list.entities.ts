import { Check, Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { isLive, type Status } from '../../engine/core/vocabulary';
import { PlayerEntity } from '../../players/player.entity';
import type { Visibility } from '../game';
import { GameEntity } from '../game.entities';

/**
 * A stage is a game's status, told more finely. A waiting game is `open` while it has a seat that anyone may take, and
 * imports have stages of their own. So a list can take or leave either kind without reading the other.
 */
export const STATUS_AT = {
  waiting: 'waiting',
  open: 'waiting',
  active: 'active',
  finished: 'finished',
  aborted: 'aborted',
  'imported-finished': 'finished',
  'imported-aborted': 'aborted',
} satisfies Record<string, Status>;

export type Stage = keyof typeof STATUS_AT;
export const STAGES = Object.keys(STATUS_AT) as Stage[];
export const ENDED_STAGES = STAGES.filter((stage) => !isLive(STATUS_AT[stage]));

/** One key under which a game can be found: see listings.ts. The other columns are the same in all of a game's rows. */
@Entity('listings')
@Index('listings_in_order', ['key', 'visibility', 'stage', 'ruleset', 'rated', 'createdAt', 'gameId'])
export class ListingEntity {
  @PrimaryColumn('uuid', { name: 'game_id' })
  gameId!: string;

  /** Compared byte by byte, which is quicker than by a language's rules. */
  @PrimaryColumn('text', { collation: 'C' })
  key!: string;

  @Column('text')
  visibility!: Visibility;

  @Column('text')
  stage!: Stage;

  @Column('text')
  ruleset!: string;

  @Column('boolean')
  rated!: boolean;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;
}

/** Finds a player's games. It is derived from the game, and rewritten when its seats or status change. */
@Entity('memberships')
@Index('memberships_by_status', ['playerId', 'status', 'createdAt', 'gameId'])
@Index('memberships_ended', ['playerId', 'endedAt'], { where: 'ended_at IS NOT NULL' })
export class MembershipEntity {
  @PrimaryColumn('uuid', { name: 'game_id' })
  @ForeignKey(() => GameEntity, { name: 'memberships_game_id_fkey' })
  gameId!: string;

  @PrimaryColumn('uuid', { name: 'player_id' })
  @ForeignKey(() => PlayerEntity, { name: 'memberships_player_id_fkey' })
  playerId!: string;

  /** False for a creator who has no seat. */
  @Column('boolean')
  plays!: boolean;

  @Column('text')
  ruleset!: string;

  @Column('text')
  status!: Status;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;

  @Column('timestamptz', { name: 'ended_at', nullable: true })
  endedAt!: Date | null;
}

/** A game's place in the order of ending: see endings.ts. It is removed with its game. */
@Entity('endings')
@Index('endings_in_order', ['endedAt', 'gameId'])
export class EndingEntity {
  @PrimaryColumn('uuid', { name: 'game_id' })
  @ForeignKey(() => GameEntity, { name: 'endings_game_id_fkey', onDelete: 'CASCADE' })
  gameId!: string;

  @Column('timestamptz', { name: 'ended_at' })
  endedAt!: Date;
}

/** The latest time up to which endings have been exported. No new ending is put before it. */
@Entity('ending_watermark')
@Check('ending_watermark_has_one_row', 'id')
export class EndingWatermarkEntity {
  @PrimaryColumn('boolean')
  id!: boolean;

  @Column('timestamptz')
  at!: Date;
}
