import { Check, Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { GameEntity } from '../game.entities';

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
