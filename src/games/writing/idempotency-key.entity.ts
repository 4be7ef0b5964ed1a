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

/**
 * A fingerprint is the hash of the path and body, a dot, and the hash of the query. Format 1 stored only the first
 * part.
 */
export const isSameRequest = (stored: RetryKey, { fingerprint }: RetryKey): boolean =>
  stored.fingerprint === fingerprint || stored.fingerprint === fingerprint.split('.')[0];
