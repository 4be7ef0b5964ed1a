import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Clock } from '../../platform/clock';
import { PeriodicTasks } from '../../platform/jobs/periodic-tasks';
import { atAnyLevel, LOGGER, type Logger } from '../../platform/logger';
import { Scheduler } from '../../platform/scheduling/scheduler';
import { Settings } from '../../platform/settings/settings';
import { msUntilStored } from '../../players/presence/presence';
import { RecordsService } from '../../records/records.service';
import type { Archive } from './archive';
import { PruningRepository } from './pruning.repository';
import { RemovalRepository } from './removal.repository';

const CHECK_MS = 10_000;
const DAY_MS = 86_400_000;

export type PruningCounts = Record<'games' | 'guests', number>;

/**
 * Removes old games and idle guests, a batch at a time, for `taba prune` and for KEEP_ENDED_DAYS. If two processes take
 * the same batch, the second waits for the first, and then finds it gone.
 */
@Injectable()
export class PruningService implements OnApplicationBootstrap {
  constructor(
    private readonly repository: PruningRepository,
    private readonly removal: RemovalRepository,
    private readonly records: RecordsService,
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
      this.scheduler.run(this.scheduler.background(), () => this.pruneExpired(log)),
    );
  }

  /** By the database's clock, which timed the endings. A command has not set `Clock` by it. */
  now(): Promise<Date> {
    return this.repository.now();
  }

  /** What pruning would take. With guests, call it before `pruneGuests`. */
  async plan(before: Date, withGuests: boolean): Promise<PruningCounts> {
    // Running instances may have seen a guest, and not yet said so. None runs beside us on the embedded database.
    if (withGuests && this.settings.databaseUrl) await sleep(msUntilStored(before, await this.now()));
    return {
      games: await this.repository.countOldGames(before),
      guests: withGuests ? await this.repository.countIdleGuests(before) : 0,
    };
  }

  /** The games that `pruneGames` would begin with. */
  async firstBatch(endedBefore: Date): Promise<string[]> {
    return (await this.repository.listOldGames(endedBefore)).map(({ id }) => id);
  }

  /** Removes each batch only once the archive has it on disk, and yields how many games went. */
  async *pruneGames(endedBefore: Date, archive?: Archive): AsyncGenerator<number, undefined> {
    for (let endedSince: Date | undefined; ;) {
      const batch = await this.repository.listOldGames(endedBefore, endedSince);
      if (batch.length === 0) return;
      const ids = batch.map(({ id }) => id);
      if (archive) {
        const games = await this.repository.readWithLogs(ids);
        archive.append(await Promise.all(games.map((game) => this.records.recordFrom(game))));
      }
      yield await this.removal.removeGames(ids);
      endedSince = batch[batch.length - 1].endedAt;
    }
  }

  /** An idle guest has no game left, so there is none to leave. */
  pruneGuests(before: Date): AsyncGenerator<number> {
    return this.repository.eraseIdleGuests(before);
  }

  /** Only one batch, so that requests get their turn before the next. */
  private async pruneExpired(log: Logger): Promise<{ hasMore: boolean }> {
    const endedBefore = this.clock.date(-this.settings.keepEndedDays * DAY_MS);
    const { done, value: games } = await this.pruneGames(endedBefore).next();
    if (games) log.info({ games, endedBefore }, 'Pruned games, as KEEP_ENDED_DAYS asks');
    return { hasMore: !done };
  }
}
