import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { RowExpiry } from '../../platform/jobs/row-expiry';
import { IdempotencyKeyEntity, type RetryKey } from './idempotency-key.entity';

const LIFE_MS = 24 * 3_600_000;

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
}
