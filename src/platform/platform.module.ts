import { type DynamicModule, Module } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { EmbeddedUpkeep } from './jobs/embedded-upkeep';
import { RateLimits } from './http/rate-limits';
import { PeriodicTasks } from './jobs/periodic-tasks';
import { RowExpiry } from './jobs/row-expiry';
import { LOGGER, type Logger } from './logger';
import { Metrics } from './metrics';
import { Scheduler } from './scheduling/scheduler';
import { Settings } from './settings/settings';
import { HeldRequests } from './streams/held-requests';
import { Clock } from './clock';
import { PostgresRelay } from './wakeups/postgres-relay';
import { Wakeups } from './wakeups/wakeups';

/** What is opened before the application, so that a failure to open it can be told in one line. */
export interface Resources {
  settings: Settings;
  logger: Logger;
  source: DataSource;
}

const SHARED = [PeriodicTasks, Clock, HeldRequests, Metrics, RateLimits, RowExpiry, Scheduler, Wakeups];

@Module({ providers: [...SHARED, EmbeddedUpkeep, PostgresRelay], exports: SHARED })
export class PlatformModule {
  /** Without resources, it can only be previewed: enough for the OpenAPI document. */
  static using(resources?: Resources): DynamicModule {
    const providers = [
      { provide: Settings, useFactory: () => resources?.settings },
      { provide: LOGGER, useFactory: () => resources?.logger },
      { provide: DataSource, useFactory: () => resources?.source },
    ];
    return { module: PlatformModule, global: true, providers, exports: providers };
  }
}
