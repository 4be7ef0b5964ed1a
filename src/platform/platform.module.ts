import { type DynamicModule, Module } from '@nestjs/common';
import { APP_PIPE } from '@nestjs/core';
import { DataSource } from 'typeorm';
import { Clock } from './clock';
import { RateLimits } from './http/rate-limits';
import { InputPipe } from './http/validation.pipe';
import { EmbeddedUpkeep } from './jobs/embedded-upkeep';
import { Jobs } from './jobs/jobs';
import { PeriodicTasks } from './jobs/periodic-tasks';
import { RowExpiry } from './jobs/row-expiry';
import { LOGGER, type Logger } from './logger';
import { Metrics } from './metrics';
import { Scheduler } from './scheduling/scheduler';
import { Settings } from './settings/settings';
import { HeldRequests } from './streams/held-requests';
import { PostgresRelay } from './wakeups/postgres-relay';
import { Wakeups } from './wakeups/wakeups';

/** What is opened before the application, so that a failure to open it can be told in one line. */
export interface Resources {
  settings: Settings;
  logger: Logger;
  source: DataSource;
}

const SHARED = [PeriodicTasks, Clock, HeldRequests, Jobs, Metrics, RateLimits, RowExpiry, Scheduler, Wakeups];

@Module({
  providers: [...SHARED, EmbeddedUpkeep, PostgresRelay, { provide: APP_PIPE, useClass: InputPipe }],
  exports: SHARED,
})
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
