import { type DynamicModule, Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { DataSource } from 'typeorm';
import { AccountsModule } from './accounts/accounts.module';
import { BoardsModule } from './boards/boards.module';
import { AnalysisModule } from './analysis/analysis.module';
import { RecordsModule } from './records/records.module';
import { ClocksModule } from './clocks/clocks.module';
import { LOGGER, type Logger } from './config/logger';
import { Settings } from './config/settings';
import { GamesModule } from './games/games.module';
import { RateLimits } from './http/rate-limits';
import { RouteGuard } from './http/route.guard';
import { LiveModule } from './live/live.module';
import { MovesModule } from './moves/moves.module';
import { OperationsModule } from './operations/operations.module';
import { PlayersModule } from './players/players.module';
import { RatingsModule } from './ratings/ratings.module';
import { RulesetsModule } from './rulesets/rulesets.module';

/** What is opened before the application, so that a failure to open it can be told in one line. */
export interface Resources {
  settings: Settings;
  logger: Logger;
  source: DataSource;
}

@Module({
  imports: [
    // Express tries routes in this order, so the busiest come first.
    MovesModule,
    PlayersModule,
    AccountsModule,
    RulesetsModule,
    RatingsModule,
    GamesModule,
    LiveModule,
    BoardsModule,
    AnalysisModule,
    RecordsModule,
    ClocksModule,
    OperationsModule,
  ],
  providers: [RateLimits, { provide: APP_GUARD, useClass: RouteGuard }],
})
export class AppModule {
  /** Without resources, it can only be previewed: enough for the OpenAPI document. */
  static using(resources?: Resources): DynamicModule {
    const providers = [
      { provide: Settings, useFactory: () => resources?.settings },
      { provide: LOGGER, useFactory: () => resources?.logger },
      { provide: DataSource, useFactory: () => resources?.source },
    ];
    return { module: AppModule, global: true, providers, exports: providers };
  }
}
