import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { EventType } from '../event';
import { EventEntity } from '../event.entities';

/** A secret that has been replaced, and still signs for a while. */
export interface OldSecret {
  secret: string;
  /** In milliseconds since 1970. */
  expiresAt: number;
}

@Entity('webhooks')
export class WebhookEntity {
  @PrimaryColumn('uuid')
  id!: string;

  /** It may hold a secret of its own, so it is never logged. */
  @Column('text')
  url!: string;

  /** Null for every type. */
  @Column('text', { array: true, nullable: true })
  types!: EventType[] | null;

  /** Kept as it is, because signing needs it. */
  @Column('text')
  secret!: string;

  /** Newest first. */
  @Column('jsonb', { name: 'old_secrets', default: [] })
  oldSecrets!: OldSecret[];

  @Column('boolean')
  enabled!: boolean;

  /** No instance sends to it before this time, because its receiver asked for a rest. */
  @Column('timestamptz', { name: 'paused_until', nullable: true })
  pausedUntil!: Date | null;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;
}

export const DELIVERY_STATUSES = ['pending', 'delivered', 'failed'] as const;
export type DeliveryStatus = (typeof DELIVERY_STATUSES)[number];

export interface Attempt {
  at: string;
  /** Null if there was no answer, and then `error` says why. */
  status: number | null;
  error: string | null;
  ms: number;
}

/** One event on its way to one webhook. */
@Entity('deliveries')
@Index('deliveries_due', ['webhookId', 'nextAt'], { where: 'next_at IS NOT NULL' })
@Index('deliveries_by_event', ['position'])
export class DeliveryEntity {
  @PrimaryColumn('uuid', { name: 'webhook_id' })
  @ForeignKey(() => WebhookEntity, { name: 'deliveries_webhook_id_fkey', onDelete: 'CASCADE' })
  webhookId!: string;

  @PrimaryColumn('bigint')
  @ForeignKey(() => EventEntity, { name: 'deliveries_position_fkey', onDelete: 'CASCADE' })
  position!: string;

  @Column('text')
  status!: DeliveryStatus;

  /**
   * While pending: when to try next. An instance that claims the delivery moves this on, as a lease, so another takes
   * over if it dies.
   */
  @Column('timestamptz', { name: 'next_at', nullable: true })
  nextAt!: Date | null;

  @Column('jsonb')
  attempts!: Attempt[];
}
