import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { PlayerEntity } from '../players/player.entity';
import type { Rating } from '../players/ratings/rating';
import { NO_POOL } from '../players/ratings/rating.entity';

/** A player's rating history. */
@Entity('rating_changes')
export class RatingChangeEntity {
  @PrimaryColumn('uuid', { name: 'player_id' })
  @ForeignKey(() => PlayerEntity, { name: 'rating_changes_player_id_fkey' })
  playerId!: string;

  @PrimaryColumn('text', { default: NO_POOL })
  pool!: string;

  @PrimaryColumn('text')
  ruleset!: string;

  /** Which of the player's rated games this was, from 1. */
  @PrimaryColumn('integer')
  number!: number;

  /** The game may have been removed since. */
  @Column('uuid', { name: 'game_id' })
  gameId!: string;

  @Column('timestamptz')
  at!: Date;

  @Column('json')
  before!: Rating;

  @Column('json')
  after!: Rating;
}
