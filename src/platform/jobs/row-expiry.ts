import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Scheduler } from '../scheduling/scheduler';
import { Clock } from '../clock';
import { PeriodicTasks } from './periodic-tasks';

const CHECK_MS = 10_000;
const ROWS_AT_ONCE = 5000;

/** Deletes old rows in the background, a batch at a time. Instances that do so at once take different rows. */
@Injectable()
export class RowExpiry {
  constructor(
    private readonly source: DataSource,
    private readonly clock: Clock,
    private readonly periodic: PeriodicTasks,
    private readonly scheduler: Scheduler,
  ) {}

  /** From now on, deletes a table's rows `keepMs` after the time in `column`. */
  register(table: string, column: string, keepMs: number): void {
    const statement = `
      DELETE FROM ${table} WHERE ctid = ANY (ARRAY(
        SELECT ctid FROM ${table} WHERE ${column} < $1 ORDER BY ${column} LIMIT ${ROWS_AT_ONCE} FOR UPDATE SKIP LOCKED))`;
    this.periodic.repeat(`Deleting old rows of ${table}`, CHECK_MS, async () => {
      const [, deleted] = await this.scheduler.run(this.scheduler.background(), () =>
        this.source.query<[unknown, number]>(statement, [this.clock.date(-keepMs)]),
      );
      return { hasMore: deleted === ROWS_AT_ONCE };
    });
  }
}
