import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Scheduler } from '../scheduling/scheduler';
import { Settings } from '../settings/settings';
import { PeriodicTasks } from './periodic-tasks';

const INTERVAL_MS = 120_000;

/** Does for the embedded database what autovacuum and the checkpointer do for a server. */
@Injectable()
export class EmbeddedUpkeep implements OnApplicationBootstrap {
  private tidiedAt?: string;

  constructor(
    private readonly source: DataSource,
    private readonly settings: Settings,
    private readonly periodic: PeriodicTasks,
    private readonly scheduler: Scheduler,
  ) {}

  onApplicationBootstrap(): void {
    if (!this.settings.databaseUrl) this.periodic.repeat('Vacuuming', INTERVAL_MS, () => this.tidy());
  }

  private async tidy(): Promise<void> {
    if ((await this.walPosition()) === this.tidiedAt) return;
    // Table by table, so that requests get the one connection in between.
    for (const { tableName } of this.source.entityMetadatas)
      await this.runInBackground(`VACUUM (ANALYZE) ${tableName}`);
    await this.runInBackground('VACUUM');
    await this.runInBackground('CHECKPOINT');
    this.tidiedAt = await this.walPosition();
  }

  private runInBackground(statement: string): Promise<unknown> {
    return this.scheduler.run(this.scheduler.background(), () => this.source.query(statement));
  }

  private async walPosition(): Promise<string> {
    const [{ position }] = await this.source.query<{ position: string }[]>(
      'SELECT pg_current_wal_insert_lsn() AS position',
    );
    return position;
  }
}
