import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { deleteSome } from '../../platform/database/delete-some';
import { Chores } from '../../platform/jobs/chores';
import { Clock } from '../../platform/time/clock';
import { IdempotencyKeyEntity, type RetryKey } from './idempotency-key.entity';

const SWEEP_MS = 10_000;
const LIFE_MS = 24 * 3_600_000;

/** Keys are stored by the append itself, in `CommitRepository`. */
@Injectable()
export class KeysRepository implements OnApplicationBootstrap {
  constructor(
    private readonly source: DataSource,
    private readonly chores: Chores,
    private readonly clock: Clock,
  ) {}

  onApplicationBootstrap(): void {
    this.chores.repeat('Clearing old idempotency keys', SWEEP_MS, () =>
      deleteSome(this.source, 'idempotency_keys', 'created_at', this.clock.date(-LIFE_MS)),
    );
  }

  find({ playerId, key }: RetryKey): Promise<IdempotencyKeyEntity | null> {
    return this.source.manager.findOneBy(IdempotencyKeyEntity, { playerId, key });
  }
}
