import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { PeriodicTasks } from '../../platform/jobs/periodic-tasks';
import { Metrics } from '../../platform/metrics';
import { Settings } from '../../platform/settings/settings';
import { Clock } from '../../platform/clock';

const MEASURE_MS = 2000;

const BACKLOG = `
  SELECT (SELECT count(*) FROM outbox)::integer AS outbox, count(*)::integer AS deliveries, min(next_at) AS "firstDue"
  FROM deliveries WHERE next_at IS NOT NULL AND webhook_id IN (SELECT id FROM webhooks WHERE enabled)`;

interface Measured {
  outbox: number;
  deliveries: number;
  firstDue: Date | null;
}

/** Measured in the background, so that the metrics can be read while the database is away. */
@Injectable()
export class Backlog implements OnApplicationBootstrap {
  private measured: Measured = { outbox: 0, deliveries: 0, firstDue: null };

  constructor(
    private readonly source: DataSource,
    private readonly settings: Settings,
    private readonly metrics: Metrics,
    private readonly periodic: PeriodicTasks,
    private readonly clock: Clock,
  ) {}

  onApplicationBootstrap(): void {
    if (!this.settings.keepsEvents) return;
    this.metrics.gauge(
      'taba_outbox_backlog',
      'Events stored and not yet published.',
      () => this.measured.outbox,
    );
    this.metrics.gauge(
      'taba_webhook_backlog',
      'Deliveries that are pending, retries included.',
      () => this.measured.deliveries,
    );
    this.metrics.gauge(
      'taba_webhook_lag_seconds',
      'How overdue the most overdue delivery is.',
      () => Math.max(0, this.clock.now() - (this.measured.firstDue?.getTime() ?? Infinity)) / 1000,
    );
    this.periodic.repeat('Measuring the backlog', MEASURE_MS, async () => {
      [this.measured] = await this.source.query<Measured[]>(BACKLOG);
    });
  }
}
