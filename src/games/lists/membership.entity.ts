import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { Status } from '../../engine/core/vocabulary';
import { GameEntity } from '../game.entities';
import { PlayerEntity } from '../../players/player.entity';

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
