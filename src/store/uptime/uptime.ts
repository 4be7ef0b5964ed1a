import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { NO_OUTAGE } from '../../engine/referee/deadlines';
import { Batcher } from '../../platform/database/batcher';
import { PeriodicTasks } from '../../platform/jobs/periodic-tasks';
import { Clock } from '../../platform/time/clock';
import { Wakeups } from '../../platform/wakeups/wakeups';
import { GAME_PREFIX, gameTopic } from '../changes/topics';

const HEARTBEAT_MS = 1000;
/** A longer time in which no instance wrote a heartbeat is an outage. */
const OUTAGE_MS = 5000;

/** `least` repairs a time in the future, which a wrong clock may have left. */
const HEARTBEAT = `
  INSERT INTO uptime SELECT true, now, now FROM clock_timestamp() AS now
  ON CONFLICT (id) DO UPDATE SET (alive_at, resumed_at) = (
    SELECT now, CASE WHEN uptime.alive_at < now - interval '${OUTAGE_MS} ms' THEN now ELSE least(uptime.resumed_at, now) END
    FROM clock_timestamp() AS now)
  RETURNING alive_at AS now, resumed_at AS "resumedAt"`;

/**
 * Knows when the last outage ended, so that nobody loses on time while no instance could store their move. Every
 * instance writes a heartbeat to one row each second, and the one that finds a gap records the outage.
 */
@Injectable()
export class Uptime implements OnApplicationBootstrap {
  private lastResumedAt = NO_OUTAGE;
  private lastHeartbeatAt = 0;
  private readonly heartbeats = new Batcher(async (calls: void[]) => {
    await this.writeHeartbeat();
    return calls;
  }, 1);

  constructor(
    private readonly clock: Clock,
    private readonly wakeups: Wakeups,
    private readonly periodic: PeriodicTasks,
  ) {}

  onApplicationBootstrap(): void {
    this.periodic.repeat('Writing the heartbeat', HEARTBEAT_MS, () => this.heartbeats.call());
  }

  /** The end of the last outage up to `now`. It costs no statement if this instance's own heartbeat is recent. */
  async resumedAt(now: number): Promise<number> {
    if (now - this.lastHeartbeatAt > OUTAGE_MS) await this.heartbeats.call();
    return this.lastResumedAt;
  }

  /** The same for a reader, who should still get an answer while the database takes no writes. */
  knownResumedAt(): Promise<number> {
    return this.resumedAt(this.clock.now()).catch(() => this.lastResumedAt);
  }

  private async writeHeartbeat(): Promise<void> {
    const { now, resumedAt } = await this.clock.syncWith<{ now: Date; resumedAt: Date }>(HEARTBEAT);
    this.lastHeartbeatAt = now.getTime();
    if (resumedAt.getTime() === this.lastResumedAt) return;
    this.lastResumedAt = resumedAt.getTime();
    // Deadlines have moved, and streams must say so.
    this.wakeups.wakeLocal(this.wakeups.watchedIds(GAME_PREFIX).map(gameTopic));
  }
}
