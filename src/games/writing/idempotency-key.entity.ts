import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** A used idempotency key: a hash of its request, and the range of entries that the request wrote. */
@Entity('idempotency_keys')
@Index('idempotency_keys_oldest', ['createdAt'])
export class IdempotencyKeyEntity {
  @PrimaryColumn('uuid', { name: 'player_id' })
  playerId!: string;

  @PrimaryColumn('text')
  key!: string;

  @Column('text')
  fingerprint!: string;

  @Column('uuid', { name: 'game_id' })
  gameId!: string;

  @Column('integer', { name: 'after_seq' })
  afterSeq!: number;

  @Column('integer', { name: 'last_seq' })
  lastSeq!: number;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;
}

export type RetryKey = Pick<IdempotencyKeyEntity, 'playerId' | 'key' | 'fingerprint'>;
