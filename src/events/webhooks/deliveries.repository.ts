import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Clock } from '../../platform/clock';
import type { EventType } from '../event';
import type { Attempt, DeliveryEntity, WebhookEntity } from './webhook.entities';
import { IS_SENDING } from './webhooks.repository';

export interface DeliveryRow extends Pick<DeliveryEntity, 'status' | 'nextAt' | 'attempts'> {
  position: number;
  eventId: string;
  type: EventType;
}

/** A delivery that one instance has taken, with its webhook as it was at that moment. */
export interface Claim extends Pick<WebhookEntity, 'url' | 'secret' | 'oldSecrets'> {
  position: number;
  attemptsSoFar: number;
  claimedUntil: Date;
}

export interface AttemptOutcome
  extends Pick<DeliveryEntity, 'status' | 'nextAt'>, Pick<Claim, 'position' | 'claimedUntil'> {
  attempt: Attempt;
}

const CLAIM = `
  WITH webhook AS (
    SELECT url, secret, old_secrets AS "oldSecrets" FROM webhooks WHERE id = $2 AND ${IS_SENDING}
  ), claimed AS (
    UPDATE deliveries SET next_at = $3 WHERE webhook_id = $2 AND position = ANY (ARRAY(
      SELECT position FROM deliveries WHERE webhook_id = $2 AND next_at <= $1 AND EXISTS (SELECT FROM webhook)
      ORDER BY next_at LIMIT $4 FOR UPDATE SKIP LOCKED))
    RETURNING to_json(position) AS position, jsonb_array_length(attempts) AS "attemptsSoFar", next_at AS "claimedUntil"
  ) SELECT * FROM claimed, webhook`;

/**
 * Records attempts. If `next_at` has changed since the claim, by a manual retry or another instance, that newer
 * schedule stands.
 */
const SETTLE = `
  UPDATE deliveries SET
    attempts = attempts || outcome.attempt,
    status = CASE WHEN next_at = "claimedUntil" THEN outcome.status ELSE deliveries.status END,
    next_at = CASE WHEN next_at = "claimedUntil" THEN outcome."nextAt" ELSE next_at END
  FROM json_to_recordset($2)
    AS outcome (position bigint, "claimedUntil" timestamptz, status text, "nextAt" timestamptz, attempt jsonb)
  WHERE webhook_id = $1 AND deliveries.position = outcome.position`;

const COLUMNS =
  'to_json(d.position) AS position, e.id AS "eventId", e.type, d.status, d.next_at AS "nextAt", d.attempts';

const NEWEST = `
  SELECT ${COLUMNS} FROM deliveries d JOIN events e USING (position)
  WHERE d.webhook_id = $1 AND ($2::bigint IS NULL OR d.position < $2) ORDER BY d.position DESC LIMIT $3`;

const RETRY = `
  WITH d AS (
    INSERT INTO deliveries (webhook_id, position, status, next_at, attempts)
    SELECT $1, position, 'pending', $3, '[]' FROM events WHERE id = $2
    ON CONFLICT (webhook_id, position) DO UPDATE SET status = 'pending', next_at = $3 RETURNING *
  ) SELECT ${COLUMNS} FROM d JOIN events e USING (position)`;

@Injectable()
export class DeliveriesRepository {
  constructor(
    private readonly source: DataSource,
    private readonly clock: Clock,
  ) {}

  /** Takes deliveries that are due, which nobody else will take before `until`. */
  claim(webhookId: string, until: Date, count: number): Promise<Claim[]> {
    return this.source.query(CLAIM, [this.clock.date(), webhookId, until, count]);
  }

  async settle(webhookId: string, outcomes: AttemptOutcome[]): Promise<void> {
    await this.source.query(SETTLE, [webhookId, JSON.stringify(outcomes)]);
  }

  listNewest(webhookId: string, beforePosition: number | undefined, count: number): Promise<DeliveryRow[]> {
    return this.source.query(NEWEST, [webhookId, beforePosition, count]);
  }

  /** Makes any stored event due now, whether or not it was queued for this webhook. */
  async retry(webhookId: string, eventId: string): Promise<DeliveryRow | undefined> {
    return (await this.source.query<DeliveryRow[]>(RETRY, [webhookId, eventId, this.clock.date()]))[0];
  }
}
