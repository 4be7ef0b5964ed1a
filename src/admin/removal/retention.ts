import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { PeriodicTasks } from '../../platform/jobs/periodic-tasks';
import { atAnyLevel, LOGGER, type Logger } from '../../platform/logger';
import { Scheduler } from '../../platform/scheduling/scheduler';
import { Settings } from '../../platform/settings/settings';
import { Clock } from '../../platform/clock';
import { listOldGames } from './old-games';
import { removeGames } from './remove-games';

const CHECK_MS = 10_000;
const DAY_MS = 86_400_000;

/**
 * Removes games that ended more than KEEP_ENDED_DAYS ago, a batch at a time. If two instances take the same batch, the
 * second waits for the first, and then finds it gone.
 */
@Injectable()
export class Retention implements OnApplicationBootstrap {
  constructor(
    private readonly source: DataSource,
    private readonly settings: Settings,
    private readonly clock: Clock,
    private readonly periodic: PeriodicTasks,
    private readonly scheduler: Scheduler,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  onApplicationBootstrap(): void {
    if (this.settings.keepEndedDays === 0) return;
    const log = atAnyLevel(this.logger);
    this.periodic.repeat('Pruning ended games', CHECK_MS, () =>
      this.scheduler.run(this.scheduler.background(), () => this.pruneBatch(log)),
    );
  }

  private async pruneBatch(log: Logger): Promise<{ hasMore: boolean }> {
    const endedBefore = this.clock.date(-this.settings.keepEndedDays * DAY_MS);
    const ids = (await listOldGames(this.source.manager, endedBefore)).map(({ id }) => id);
    if (ids.length === 0) return { hasMore: false };
    const games = await removeGames(this.source.manager, ids);
    if (games > 0) log.info({ games, endedBefore }, 'Pruned games, as KEEP_ENDED_DAYS asks');
    return { hasMore: true };
  }
}
