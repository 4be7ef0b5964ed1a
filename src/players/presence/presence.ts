import { Injectable, type OnApplicationBootstrap, type OnApplicationShutdown } from '@nestjs/common';
import { DataSource, In, MoreThan } from 'typeorm';
import { Clock } from '../../platform/clock';
import { PeriodicTasks } from '../../platform/jobs/periodic-tasks';
import { Scheduler } from '../../platform/scheduling/scheduler';
import { HeldRequests } from '../../platform/streams/held-requests';
import { gameTopic } from '../../platform/wakeups/topics';
import { Wakeups } from '../../platform/wakeups/wakeups';
import { PresenceEntity } from './presence.entity';

const LINGER_MS = 30_000;
const SHARE_CHECK_MS = 250;
/** A player who stays active is written to the database only this often. */
const RESHARE_MS = 5000;
/** Ample time for an instance to write a note that is due. */
const SHARE_DELAY_MS = 1000;
const EXPIRY_CHECK_MS = 10_000;
const EXPIRED_AT_ONCE = 1000;

/** How long it takes until the database knows of everyone who has been seen between `since` and `now`. */
export const msUntilStored = (since: Date, now: Date): number =>
  Math.max(since.getTime() + RESHARE_MS - now.getTime(), 0) + SHARE_DELAY_MS;

/** Instances that lock rows in the same order do not deadlock. */
const SHARE = `
  INSERT INTO presence SELECT * FROM unnest($1::uuid[], $2::timestamptz[]) ORDER BY 1
  ON CONFLICT (id) DO UPDATE SET seen_at = greatest(presence.seen_at, excluded.seen_at)`;

/**
 * Deletes old notes, and keeps a player's time in their own row, which is thus written once for each visit. It waits for
 * no lock: the note of a player whose row is busy stays until the next run.
 */
const EXPIRE = `
  WITH expired AS (SELECT * FROM presence WHERE seen_at < $1 LIMIT ${EXPIRED_AT_ONCE} FOR UPDATE SKIP LOCKED),
    free AS (SELECT id FROM players WHERE id = ANY (ARRAY(SELECT id FROM expired)) FOR NO KEY UPDATE SKIP LOCKED),
    kept AS (
      UPDATE players SET seen_at = greatest(players.seen_at, expired.seen_at) FROM expired
      WHERE players.id = expired.id AND name IS NOT NULL AND players.id = ANY (ARRAY(SELECT id FROM free)))
  DELETE FROM presence WHERE id = ANY (ARRAY(SELECT id FROM expired))
    AND (id IN (SELECT id FROM free) OR NOT EXISTS (SELECT FROM players WHERE id = presence.id))`;

interface Sighting {
  seenAt: number;
  /** The last `seenAt` that other instances were told. */
  sharedAt: number;
}

/**
 * Knows who is online, and when each player was last seen. A request only notes its caller in memory, and a periodic
 * task writes all new notes in one statement.
 */
@Injectable()
export class Presence implements OnApplicationBootstrap, OnApplicationShutdown {
  private readonly sightings = new Map<string, Sighting>();

  constructor(
    private readonly source: DataSource,
    private readonly held: HeldRequests,
    private readonly wakeups: Wakeups,
    private readonly periodic: PeriodicTasks,
    private readonly clock: Clock,
    private readonly scheduler: Scheduler,
  ) {}

  onApplicationBootstrap(): void {
    this.periodic.repeat('Sharing presence', SHARE_CHECK_MS, () => this.shareOlderThan(RESHARE_MS));
    this.periodic.repeat('Expiring presence', EXPIRY_CHECK_MS, () => this.expire());
  }

  async onApplicationShutdown(): Promise<void> {
    await this.shareOlderThan(0).catch(() => {});
  }

  /** Notes a player or a game, which then stays present for as long as it has a stream or long poll. */
  see(id: string): Sighting {
    const sighting = this.sightings.get(id) ?? { seenAt: 0, sharedAt: 0 };
    sighting.seenAt = this.clock.now();
    this.sightings.set(id, sighting);
    return sighting;
  }

  /** Like `see`, but stored at once, so that every instance knows by the time this returns. */
  async announce(id: string): Promise<void> {
    const sighting = this.see(id);
    if (sighting.seenAt - sighting.sharedAt >= RESHARE_MS) await this.share([[id, sighting]]);
  }

  async presentAmong(ids: string[]): Promise<Set<string>> {
    const since = this.clock.now() - LINGER_MS;
    const elsewhere = await this.source.manager.findBy(PresenceEntity, {
      id: In(ids),
      seenAt: MoreThan(new Date(since)),
    });
    const here = ids.filter((id) => (this.sightings.get(id)?.seenAt ?? 0) > since);
    return new Set([...here, ...elsewhere.map(({ id }) => id)]);
  }

  private async expire(): Promise<{ hasMore: boolean }> {
    const [, deleted] = await this.scheduler.run(this.scheduler.background(), () =>
      this.source.query<[unknown, number]>(EXPIRE, [this.clock.date(-LINGER_MS)]),
    );
    return { hasMore: deleted === EXPIRED_AT_ONCE };
  }

  private async shareOlderThan(ageMs: number): Promise<void> {
    const now = this.clock.now();
    const unshared: [string, Sighting][] = [];
    for (const [id, sighting] of this.sightings) {
      if (this.held.isHeldBy(id) || this.wakeups.isWatched(gameTopic(id))) sighting.seenAt = now;
      if (sighting.seenAt > sighting.sharedAt) {
        if (now - sighting.sharedAt >= ageMs) unshared.push([id, sighting]);
      } else if (now - sighting.seenAt > LINGER_MS) this.sightings.delete(id);
    }
    if (unshared.length > 0) await this.share(unshared);
  }

  private async share(sightings: [string, Sighting][]): Promise<void> {
    const times = sightings.map(([, { seenAt }]) => new Date(seenAt));
    await this.source.query(SHARE, [sightings.map(([id]) => id), times]);
    sightings.forEach(([, sighting], index) => (sighting.sharedAt = times[index].getTime()));
  }
}
