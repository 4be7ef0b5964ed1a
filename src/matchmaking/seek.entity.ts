import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/**
 * A player's wait in a matchmaking game, with their wish and what the search needs of the game. A seat there without
 * its seek has been withdrawn, and is about to be freed.
 */
@Entity('seeks')
@Index('seeks_by_game', ['gameId'])
@Index('seeks_oldest', { synchronize: false })
export class SeekEntity {
  @PrimaryColumn('uuid', { name: 'player_id' })
  playerId!: string;

  @PrimaryColumn('text', { collation: 'C' })
  queue!: string;

  @Column('uuid', { name: 'game_id' })
  gameId!: string;

  /** When the game was created. */
  @Column('timestamptz', { name: 'opened_at' })
  openedAt!: Date;

  @Column('text')
  ruleset!: string;

  @Column('text')
  pool!: string;

  @Column('boolean', { name: 'is_fast' })
  isFast!: boolean;

  @Column('boolean', { name: 'accepts_bots' })
  acceptsBots!: boolean;

  @Column('integer', { name: 'points_within', nullable: true })
  pointsWithin!: number | null;

  /** A copy, by which the index passes over those who are too far. Who may sit together is judged by `standings`. */
  @Column('integer')
  points!: number;

  @Column('timestamptz', { name: 'expires_at' })
  expiresAt!: Date;
}
