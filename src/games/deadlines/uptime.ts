import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { type Downtime, NO_OUTAGE } from '../../engine/referee/deadlines';
import { Clock } from '../../platform/clock';
import { Batcher } from '../../platform/database/batcher';
import { PeriodicTasks } from '../../platform/jobs/periodic-tasks';
import { atAnyLevel, LOGGER, type Logger } from '../../platform/logger';
import { GAME_PREFIX, gameTopic } from '../../platform/wakeups/topics';
import { Wakeups } from '../../platform/wakeups/wakeups';
import { IS_RESTORED, NEW_MARK } from './restores';
import { downtimeIn, UptimeEntity } from './uptime.entity';

const HEARTBEAT_MS = 1000;
/** A longer time in which no instance wrote a heartbeat is an outage. */
const OUTAGE_MS = 5000;

/** Far longer than a decision can last, with the longest reserve. */
const KEEP_OUTAGES_MS = 90 * 86_400_000;

const IS_OUTAGE = `uptime.alive_at < now - interval '${OUTAGE_MS} ms'`;

const epochMs = (time: string): string => `floor(extract(epoch FROM ${time}) * 1000)`;

/** `least` repairs a time in the future, which a wrong clock may have left. */
const HEARTBEAT = `
  INSERT INTO uptime (id, alive_at, resumed_at, mark) SELECT true, now, now, ${NEW_MARK} FROM clock_timestamp() AS now
  ON CONFLICT (id) DO UPDATE SET mark = excluded.mark, (alive_at, resumed_at, outages, restored_at) = (
    SELECT now, CASE WHEN ${IS_OUTAGE} THEN now ELSE least(uptime.resumed_at, now) END,
      CASE WHEN ${IS_OUTAGE} THEN jsonb_path_query_array(
        uptime.outages || jsonb_build_array(jsonb_build_array(${epochMs('uptime.alive_at')}, ${epochMs('now')})),
        'strict $[*] ? (@[1] > $oldest)', jsonb_build_object('oldest', ${epochMs('now')} - ${KEEP_OUTAGES_MS})
      ) ELSE uptime.outages END,
      CASE WHEN ${IS_RESTORED} OR uptime.restored_at > now THEN now ELSE uptime.restored_at END
    FROM clock_timestamp() AS now)
  RETURNING alive_at AS now, resumed_at AS "resumedAt", restored_at = alive_at AS "foundRestore"`;

interface Heartbeat {
  now: Date;
  resumedAt: Date;
  foundRestore: boolean | null;
}

/**
 * Knows of outages, so that nobody loses on time while no instance could store their move. Every
 * instance writes a heartbeat to one row each second, and the one that finds a gap records the outage.
 */
@Injectable()
export class Uptime implements OnApplicationBootstrap {
  /** As of this instance's last heartbeat, for code that cannot wait for one, as in a transaction. */
  lastKnown = NO_OUTAGE;
  private lastHeartbeatAt = 0;
  private hasFailed = false;
  private readonly heartbeats = new Batcher(async (calls: void[]) => {
    // A heartbeat that no synchronous replica confirms fails, but may be stored, and a run of those would hide the
    // outage. So the next one waits until a write that changes nothing is confirmed.
    if (this.hasFailed) await this.source.query('SELECT FROM uptime FOR UPDATE');
    this.hasFailed = true;
    await this.writeHeartbeat();
    this.hasFailed = false;
    return calls;
  }, 1);

  constructor(
    private readonly source: DataSource,
    private readonly clock: Clock,
    private readonly wakeups: Wakeups,
    private readonly periodic: PeriodicTasks,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    // A restore is recorded before the first request, so that every new game is rated. The task below logs a failure.
    await this.heartbeats.call().catch(() => {});
    this.periodic.repeat('Writing the heartbeat', HEARTBEAT_MS, () => this.heartbeats.call());
  }

  /** The outages up to now. It costs no statement if this instance's own heartbeat is recent. */
  async downtime(): Promise<Downtime> {
    if (this.clock.now() - this.lastHeartbeatAt > OUTAGE_MS) await this.heartbeats.call();
    return this.lastKnown;
  }

  /** The same for a reader, who should still get an answer while the database takes no writes. */
  knownDowntime(): Promise<Downtime> {
    return this.downtime().catch(() => this.lastKnown);
  }

  /** It changes nothing, but a standby or a read-only database refuses it. */
  async requireWritable(): Promise<void> {
    await this.source.query('DELETE FROM uptime WHERE false');
  }

  private async writeHeartbeat(): Promise<void> {
    const { now, resumedAt, foundRestore } = await this.clock.syncWith<Heartbeat>(HEARTBEAT);
    if (foundRestore)
      atAnyLevel(this.logger).warn(
        'The database has been restored, so games that were live change no rating',
      );
    if (resumedAt.getTime() !== this.lastKnown.resumedAt) {
      this.lastKnown = downtimeIn(await this.source.manager.findOneBy(UptimeEntity, { id: true }));
      // Deadlines have moved, and streams must say so.
      this.wakeups.wakeLocal(this.wakeups.watchedIds(GAME_PREFIX).map(gameTopic));
    }
    this.lastHeartbeatAt = now.getTime();
  }
}
