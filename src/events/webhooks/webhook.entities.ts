import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { EventType } from '../event';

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
