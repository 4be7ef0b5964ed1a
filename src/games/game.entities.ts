import { Check, Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { AbortCause, Status } from '../engine/core/vocabulary';
import type { Entry } from '../engine/referee/entry';
import type { GameState } from '../engine/referee/state';
import { PlayerEntity } from '../players/player.entity';
import type { SeatRatingChange } from '../players/ratings/rating';
import type { Game, GameSetup, Visibility } from './game';

/** A game. The columns from `seq` on are a cache of what replaying its log gives. */
@Entity('games')
@Index('games_to_wake', ['wakeAt'], { where: 'wake_at IS NOT NULL' })
export class GameEntity implements Game {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;

  @Column('uuid', { name: 'created_by' })
  @ForeignKey(() => PlayerEntity, { name: 'games_created_by_fkey' })
  createdBy!: string;

  @Column('text')
  ruleset!: string;

  @Column('text')
  visibility!: Visibility;

  @Column('json')
  setup!: GameSetup;

  @Column('text', { nullable: true })
  seed!: string | null;

  @Column('text', { name: 'invite_code', nullable: true })
  inviteCode!: string | null;

  @Column('text', { name: 'watch_code', nullable: true })
  watchCode!: string | null;

  /** The secret that signs the game's picture links. It is set when the first is made. */
  @Column('text', { name: 'picture_secret', nullable: true, select: false })
  pictureSecret?: string | null;

  @Column('text', { nullable: true })
  queue!: string | null;

  @Column('uuid', { name: 'rematch_of', nullable: true })
  rematchOf!: string | null;

  @Column('json', { name: 'rating_changes', nullable: true })
  ratingChanges!: SeatRatingChange[] | null;

  @Column('uuid', { name: 'rematch_id', nullable: true })
  rematchId!: string | null;

  @Column('text', { name: 'aborted_because', nullable: true })
  abortedBecause!: AbortCause | null;

  @Column('integer')
  seq!: number;

  @Column('text')
  status!: Status;

  @Column('json')
  state!: GameState;

  @Column('uuid', { name: 'turn_player_id', nullable: true })
  turnPlayerId!: string | null;

  /** The `decisionSince` of the last decision for which `turn.waiting` was stored. */
  @Column('text', { name: 'reminded_of', nullable: true })
  remindedOf!: string | null;

  /**
   * When the sweeper must next look at the game. It is never later than the deadline, but often earlier: a move that
   * only puts the deadline off leaves this column alone, and so changes no index.
   */
  @Column('timestamptz', { name: 'wake_at', nullable: true })
  wakeAt!: Date | null;
}

/** One entry of a game's log. A trigger refuses to change or remove it. */
@Entity('moves')
@Check('moves_seq_check', 'seq > 0')
export class MoveEntity {
  @PrimaryColumn('uuid', { name: 'game_id' })
  @ForeignKey(() => GameEntity, { name: 'moves_game_id_fkey' })
  gameId!: string;

  @PrimaryColumn('integer')
  seq!: number;

  /** Exactly as the API shows it. */
  @Column('json')
  entry!: Entry;
}
