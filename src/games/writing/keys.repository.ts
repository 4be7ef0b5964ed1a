import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { RowExpiry } from '../../platform/jobs/row-expiry';
import { IdempotencyKeyEntity, type RetryKey } from './idempotency-key.entity';

const LIFE_MS = 24 * 3_600_000;
const KEYS_AT_ONCE = 5000;

const DELETE_SOME = `
  DELETE FROM idempotency_keys WHERE player_id = $1 AND key = ANY (ARRAY(
    SELECT key FROM idempotency_keys WHERE player_id = $1 LIMIT ${KEYS_AT_ONCE} FOR UPDATE SKIP LOCKED))`;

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

  find({ playerId, key }: RetryKey): Promise<IdempotencyKeyEntity | null> {
    return this.source.manager.findOneBy(IdempotencyKeyEntity, { playerId, key });
  }

  /** Deletes a batch of a player's keys, and says whether more may be left. */
  async deleteSomeOf(playerId: string): Promise<boolean> {
    const [, deleted] = await this.source.query<[unknown, number]>(DELETE_SOME, [playerId]);
    return deleted === KEYS_AT_ONCE;
  }
}
