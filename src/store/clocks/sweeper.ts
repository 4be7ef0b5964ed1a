import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { dueTime } from '../../engine/referee/deadlines';
import { isUnavailable } from '../../platform/database/errors';
import { Chores } from '../../platform/jobs/chores';
import { LOGGER, type Logger } from '../../platform/logging/logger';
import { Settings } from '../../platform/settings/settings';
import { Clock } from '../../platform/time/clock';
import type { GameEntity } from '../games/game.entity';
import { earliest, reminderTime } from '../games/reminder-time';
import { Uptime } from '../uptime/uptime';
import { GameWriter } from '../writing/game-writer';
import { WakeTimesRepository } from './wake-times.repository';

const DEADLINE_SWEEP_MS = 250;
const GAMES_AT_ONCE = 50;
const FAULTY_GAME_PAUSE_MS = 60_000;

/** Does what time calls for. Every instance sweeps; the conditional write lets only one of them act on a game. */
@Injectable()
export class Sweeper implements OnApplicationBootstrap {
  constructor(
    private readonly wakeTimes: WakeTimesRepository,
    private readonly settings: Settings,
    private readonly writer: GameWriter,
    private readonly uptime: Uptime,
    private readonly chores: Chores,
    @Inject(LOGGER) private readonly logger: Logger,
    private readonly clock: Clock,
  ) {}

  onApplicationBootstrap(): void {
    this.chores.repeat('Sweeping deadlines', DEADLINE_SWEEP_MS, async () => {
      const games = await this.wakeTimes.findToWake(this.clock.now(), GAMES_AT_ONCE);
      await Promise.all(games.map((game) => this.wake(game)));
      return { hasMore: games.length === GAMES_AT_ONCE };
    });
  }

  private async wake(game: GameEntity): Promise<void> {
    try {
      if (await this.writer.expireIfDue(game)) return;
      const due = dueTime(game.setup, game.state, await this.uptime.knownResumedAt());
      const remindAt = reminderTime(game, game.remindedOf, this.settings);
      if (remindAt !== null && remindAt <= this.clock.now())
        await this.wakeTimes.remind(game, earliest(due), this.clock.date());
      else await this.wakeTimes.postpone(game, earliest(due, remindAt));
    } catch (err) {
      if (isUnavailable(err)) throw err;
      // One damaged game must not hold up every other clock.
      this.logger.error({ err, gameId: game.id }, 'a deadline could not be applied');
      await this.wakeTimes.postpone(game, this.clock.date(FAULTY_GAME_PAUSE_MS));
    }
  }
}
