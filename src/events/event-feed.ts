import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { PeriodicTasks } from '../platform/jobs/periodic-tasks';
import { RowExpiry } from '../platform/jobs/row-expiry';
import { Settings } from '../platform/settings/settings';
import { Clock } from '../platform/clock';
import { Wakeups } from '../platform/wakeups/wakeups';
import { EVENTS_TOPIC } from '../platform/wakeups/topics';
import type { OperatorEvent } from './event';
import { EventCounterEntity } from './event.entities';

const PUBLISH_MS = 200;
/** An instance with no admin key has no reader, and publishes only so that old events expire if no other runs. */
const UNREAD_PUBLISH_MS = 10_000;
const EVENTS_AT_ONCE = 500;
const LIFE_MS = 30 * 86_400_000;

const STATE = `SELECT EXISTS (SELECT FROM outbox) AS "isBehind", coalesce((SELECT last FROM event_counter), 0) AS last`;

const LOCK_COUNTER = `INSERT INTO event_counter VALUES (true, 0) ON CONFLICT (id) DO UPDATE SET last = event_counter.last RETURNING last`;

/** The epoch of the events that were published before epochs were recorded. */
const FIRST_EPOCH = '0';

const epochAt = (position: string): string => `coalesce(
  (SELECT name FROM event_epochs WHERE first_position <= ${position} ORDER BY first_position DESC LIMIT 1), '${FIRST_EPOCH}')`;

/**
 * Any restore changes one of these. A copy of the files, a recovery or a failover runs under a newly started server,
 * and a dump is loaded into a new database or table. A change without a restore is harmless.
 */
const CURRENT_EPOCH = `left(encode(sha256(concat_ws(' ',
  extract(epoch FROM pg_postmaster_start_time()),
  (SELECT oid FROM pg_database WHERE datname = current_database()),
  pg_relation_filenode('event_epochs'))::bytea), 'hex'), 12)`;

/** Moves what has been committed to the outbox into the feed, and queues it for each webhook that wants it. */
const PUBLISH = `
  WITH taken AS (
    DELETE FROM outbox WHERE number IN (SELECT number FROM outbox ORDER BY number LIMIT ${EVENTS_AT_ONCE}) RETURNING *
  ), published AS (
    INSERT INTO events (position, id, type, at, data)
    SELECT $1::bigint + row_number() OVER (ORDER BY number), id, type, at, data FROM taken
    RETURNING position, type
  ), queued AS (
    INSERT INTO deliveries (webhook_id, position, status, next_at, attempts)
    SELECT webhook.id, position, 'pending', $2, '[]'
    FROM published JOIN (SELECT id, types FROM webhooks WHERE enabled FOR KEY SHARE) AS webhook
      ON webhook.types IS NULL OR published.type = ANY (webhook.types)
  ), begun AS (
    INSERT INTO event_epochs (first_position, name)
    SELECT $1::bigint + 1, name FROM (SELECT ${CURRENT_EPOCH} AS name) AS epoch
    WHERE name <> ${epochAt('$1::bigint')} AND EXISTS (SELECT FROM published)
  ), counted AS (
    UPDATE event_counter SET last = last + (SELECT count(*) FROM published) RETURNING last
  )
  SELECT last FROM counted`;

const WITH_IDENTITIES = `
  SELECT to_json(position) AS position, ${epochAt('position')} AS epoch, id, type, at, data, (
    SELECT json_object_agg(id, json_build_object('externalId', external_id, 'isBot', is_bot)) FROM players
    WHERE id = ANY (ARRAY(SELECT (player ->> 'id')::uuid FROM json_array_elements(data -> 'players') AS player))
  ) AS identities
  FROM events`;

export interface PublishedEvent extends OperatorEvent {
  position: number;
  epoch: string;
  /** By player id. */
  identities: Record<string, { externalId: string | null; isBot: boolean }> | null;
}

/**
 * The operator's feed of events, such as `game.finished`, which every reader sees in the same order and with no gap.
 *
 * A transaction that changes a game writes its events to the table `outbox`. A reader cannot follow that table,
 * because its rows are numbered in one order and committed in another. So a publisher, on whichever instance holds the
 * lock on `event_counter`, moves committed rows to `events` with consecutive positions, and queues the webhooks'
 * deliveries in the same transaction.
 *
 * A restore from a backup takes the counter back, so that new events reuse positions which readers have passed. To
 * tell the two apart, the publisher begins a new epoch whenever the database may have been restored, and a cursor
 * holds a position together with its epoch. Epochs are kept for ever, since a cursor outlives its event.
 */
@Injectable()
export class EventFeed implements OnApplicationBootstrap {
  private last = 0;

  constructor(
    private readonly source: DataSource,
    private readonly settings: Settings,
    private readonly wakeups: Wakeups,
    private readonly periodic: PeriodicTasks,
    private readonly clock: Clock,
    private readonly expiry: RowExpiry,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    const { keepsEvents } = this.settings;
    this.expiry.register('events', 'at', LIFE_MS);
    const intervalMs = keepsEvents ? PUBLISH_MS : UNREAD_PUBLISH_MS;
    this.periodic.repeat('Publishing events', intervalMs, async () => void (await this.catchUp()));
    // Read first, so that a start on a database that takes no writes for the moment still works.
    if (keepsEvents && !(await this.source.manager.exists(EventCounterEntity)))
      await this.source.query(LOCK_COUNTER);
  }

  /** Publishes what was committed before this call, and returns the last position. */
  async catchUp(): Promise<number> {
    const [state] = await this.source.query<{ isBehind: boolean; last: string }[]>(STATE);
    const last = state.isBehind ? await this.publish() : Number(state.last);
    if (last > this.last) this.wakeups.wakeLocal([EVENTS_TOPIC]);
    this.last = last;
    return last;
  }

  after(position: number, count: number): Promise<PublishedEvent[]> {
    return this.source.query(`${WITH_IDENTITIES} WHERE position > $1 ORDER BY events.position LIMIT $2`, [
      position,
      count,
    ]);
  }

  async epochAt(position: number): Promise<string> {
    const [{ epoch }] = await this.source.query<{ epoch: string }[]>(`SELECT ${epochAt('$1')} AS epoch`, [
      position,
    ]);
    return epoch;
  }

  at(positions: number[]): Promise<PublishedEvent[]> {
    return this.source.query(`${WITH_IDENTITIES} WHERE position = ANY ($1) ORDER BY events.position`, [
      positions,
    ]);
  }

  private async publish(): Promise<number> {
    const [before, after] = await this.source.transaction(async (transaction) => {
      const [{ last }] = await transaction.query<{ last: string }[]>(LOCK_COUNTER);
      // A second statement, so that its snapshot is taken after the lock, and includes the previous publisher's
      // work.
      const [counted] = await transaction.query<{ last: string }[]>(PUBLISH, [last, this.clock.date()]);
      return [Number(last), Number(counted.last)];
    });
    return after - before === EVENTS_AT_ONCE ? this.publish() : after;
  }
}
