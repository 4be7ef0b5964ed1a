import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { DEADLINE_LAG_MS } from '../../engine/referee/deadlines';
import { Clock } from '../../platform/clock';
import { PeriodicTasks } from '../../platform/jobs/periodic-tasks';
import { LOGGER, type Logger } from '../../platform/logger';
import { isTemporary, NotReady, Scheduler } from '../../platform/scheduling/scheduler';
import { Settings } from '../../platform/settings/settings';
import type { GameEntity } from '../game.entities';
import { Committer } from '../writing/committer';
import { earliest, reminderTime } from '../writing/game-cache';
import { GameWriter } from '../writing/game-writer';
import { type Postponement, WakeTimesRepository } from './wake-times.repository';

const SWEEP_MS = 250;
const GAMES_AT_ONCE = 50;
const MISSING_TABLE_PAUSE_MS = 500;
const DAMAGED_GAME_PAUSE_MS = 60_000;

/**
 * Acts on games whose wake time has come: applies a deadline, ends a pause, tells the operator that a turn is waiting, or finds that
 * the game has moved on and sets a later wake time. Every instance sweeps, and the conditional write lets only one of
 * them act on a game.
 */
@Injectable()
export class Sweeper implements OnApplicationBootstrap {
  constructor(
    private readonly wakeTimes: WakeTimesRepository,
    private readonly settings: Settings,
    private readonly writer: GameWriter,
    private readonly committer: Committer,
    private readonly clock: Clock,
    private readonly periodic: PeriodicTasks,
    private readonly scheduler: Scheduler,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  onApplicationBootstrap(): void {
    this.periodic.repeat('Sweeping deadlines', SWEEP_MS, () => this.sweep());
  }

  private async sweep(): Promise<{ hasMore: boolean }> {
    const games = await this.wakeTimes.findToWake(this.clock.now(), GAMES_AT_ONCE);
    // One game's failure must not lose the others' postponements.
    const outcomes = await Promise.allSettled(games.map((game) => this.wake(game)));
    const postponed = outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' && outcome.value) || []);
    // Most games are only postponed, so that is one statement for all.
    if (postponed.length > 0) await this.inBackground(() => this.wakeTimes.postpone(postponed));
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
    return { hasMore: games.length === GAMES_AT_ONCE };
  }

  private async wake(game: GameEntity): Promise<Postponement | undefined> {
    try {
      const now = this.clock.now();
      const due = await this.writer.dueTime(game);
      if (due !== null && due <= now) {
        if (now < due + DEADLINE_LAG_MS) return { game, wakeAt: new Date(due + DEADLINE_LAG_MS) };
        return await this.inBackground(() => this.expire(game));
      }
      const remindAt = reminderTime(game, game.remindedOf, this.settings);
      if (remindAt === null || remindAt > now) return { game, wakeAt: earliest(due, remindAt) };
      await this.inBackground(() =>
        this.wakeTimes.remind(game, earliest(due), (transaction, current) =>
          this.committer.applyConsequences(transaction, { before: current, game: current, moves: [] }, [
            'prompted',
          ]),
        ),
      );
      return undefined;
    } catch (err) {
      if (isTemporary(err)) throw err;
      // One damaged game must not hold up every other clock.
      this.logger.error({ err, gameId: game.id }, 'a deadline could not be applied');
      return { game, wakeAt: this.clock.date(DAMAGED_GAME_PAUSE_MS) };
    }
  }

  /** Every other clock would wait with it, so a game whose bots lack their solver table is put off while that is built. */
  private async expire(game: GameEntity): Promise<Postponement | undefined> {
    try {
      await this.writer.expire(game);
      return undefined;
    } catch (error) {
      if (!(error instanceof NotReady)) throw error;
      error.prepare(this.scheduler.background()).catch((err: unknown) => {
        if (!isTemporary(err))
          this.logger.error({ err, gameId: game.id }, 'a solver table could not be built');
      });
      return { game, wakeAt: this.clock.date(MISSING_TABLE_PAUSE_MS) };
    }
  }

  private inBackground<T>(task: () => Promise<T>): Promise<T> {
    return this.scheduler.run(this.scheduler.background(), task);
  }
}
