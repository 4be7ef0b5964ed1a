import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { PlayerEntity } from '../player.entity';

/** `playerId` takes no invitations from `blockedId`. */
@Entity('blocks')
@Index('blocks_newest', ['playerId', 'createdAt', 'blockedId'])
export class BlockEntity {
  @PrimaryColumn('uuid', { name: 'player_id' })
  @ForeignKey(() => PlayerEntity, { name: 'blocks_player_id_fkey' })
  playerId!: string;

  @PrimaryColumn('uuid', { name: 'blocked_id' })
  @ForeignKey(() => PlayerEntity, { name: 'blocks_blocked_id_fkey' })
  blockedId!: string;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;
}
