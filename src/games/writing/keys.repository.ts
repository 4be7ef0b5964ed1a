import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { RowExpiry } from '../../platform/jobs/row-expiry';
import type { IdempotencyKeyEntity, RetryKey } from './idempotency-key.entity';

const LIFE_MS = 24 * 3_600_000;

const FIND = `
  SELECT player_id AS "playerId", key, fingerprint, game_id AS "gameId", after_seq AS "afterSeq", last_seq AS "lastSeq",
    created_at AS "createdAt"
  FROM idempotency_keys WHERE player_id = $1 AND key = $2 FOR KEY SHARE`;

/** Reads idempotency keys. The append statement stores each with the entries that its request wrote. */
@Injectable()
export class KeysRepository implements OnApplicationBootstrap {
  constructor(
    private readonly source: DataSource,
    private readonly expiry: RowExpiry,
  ) {}

  onApplicationBootstrap(): void {
    this.expiry.register('idempotency_keys', 'created_at', LIFE_MS);
  }

  /**
   * A key can be visible before a synchronous replica has it. Locking its row is a write, and so waits until the
   * replica has everything before it.
   */
  async find({ playerId, key }: RetryKey): Promise<IdempotencyKeyEntity | null> {
    // TypeORM's own locks need a transaction.
    const [used] = await this.source.query<IdempotencyKeyEntity[]>(FIND, [playerId, key]);
    return used ?? null;
  }
}
