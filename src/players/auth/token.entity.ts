import { Column, Entity, ForeignKey, Index, PrimaryColumn, Unique } from 'typeorm';
import { PlayerEntity } from '../player.entity';

/** One of a player's tokens. Only hashes are stored. */
@Entity('tokens')
@Unique('tokens_hash_key', ['hash'])
@Unique('tokens_next_hash_key', ['nextHash'])
@Index('tokens_newest', ['playerId', 'createdAt', 'id'])
@Index('tokens_to_expire', ['expiresAt'], { where: 'expires_at IS NOT NULL' })
@Index('tokens_to_replace', ['replaceBy'], { where: 'replace_by IS NOT NULL' })
export class TokenEntity {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('uuid', { name: 'player_id' })
  @ForeignKey(() => PlayerEntity, { name: 'tokens_player_id_fkey' })
  playerId!: string;

  @Column('text')
  hash!: string;

  /** The hash of a replacement token that has not been used yet. Its first use retires the old one. */
  @Column('text', { name: 'next_hash', nullable: true })
  nextHash!: string | null;

  @Column('text', { nullable: true })
  label!: string | null;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;

  @Column('timestamptz', { name: 'expires_at', nullable: true })
  expiresAt!: Date | null;

  /** For a sign-in link: it stops working at this time, unless its replacement has been used by then. */
  @Column('timestamptz', { name: 'replace_by', nullable: true })
  replaceBy!: Date | null;
}
