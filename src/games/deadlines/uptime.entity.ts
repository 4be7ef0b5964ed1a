import { Check, Column, Entity, PrimaryColumn } from 'typeorm';
import { type Downtime, NO_OUTAGE } from '../../engine/referee/deadlines';

/** One row, which every instance keeps writing while it can store moves. */
@Entity('uptime')
@Check('uptime_has_one_row', 'id')
export class UptimeEntity {
  @PrimaryColumn('boolean')
  id!: true;

  @Column('timestamptz', { name: 'alive_at' })
  aliveAt!: Date;

  /** The end of the last outage. */
  @Column('timestamptz', { name: 'resumed_at' })
  resumedAt!: Date;

  /** When each recent outage began and ended, in epoch milliseconds. */
  @Column('jsonb', { default: [] })
  outages!: [number, number][];

  /** What wrote this row, and where. See restores.ts. */
  @Column('text', { nullable: true })
  mark!: string | null;

  /** When the last restore was noticed. */
  @Column('timestamptz', { name: 'restored_at', nullable: true })
  restoredAt!: Date | null;
}

export function downtimeIn(row: UptimeEntity | null): Downtime {
  if (!row) return NO_OUTAGE;
  const resumedAt = row.resumedAt.getTime();
  // A wrong clock may have left one in the future.
  return { resumedAt, outages: row.outages.filter(([, to]) => to <= resumedAt) };
}
