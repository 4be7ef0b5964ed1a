import { Check, Column, Entity, PrimaryColumn } from 'typeorm';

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

  /** What wrote this row, and where. See restores.ts. */
  @Column('text', { nullable: true })
  mark!: string | null;

  /** When the last restore was noticed. */
  @Column('timestamptz', { name: 'restored_at', nullable: true })
  restoredAt!: Date | null;
}
