import { type DynamicModule, Module } from '@nestjs/common';
import { AdminModule } from './admin/admin.module';
import { AnalysisModule } from './analysis/analysis.module';
import { IndexController } from './app/index.controller';
import { OperationsController } from './app/operations.controller';
import { EventsModule } from './events/events.module';
import { RecordEvents } from './events/record-events';
import { GamesModule } from './games/games.module';
import { StoreEnding } from './games/lists/endings';
import { UpdateLists } from './games/lists/update-lists';
import type { Consequence } from './games/writing/change';
import { CheckNewcomers } from './games/writing/check-newcomers';
import { Committer } from './games/writing/committer';
import { StoreAbortCause } from './games/writing/store-abort-cause';
import { MatchmakingModule } from './matchmaking/matchmaking.module';
import { UpdateRematchLinks } from './matchmaking/rematch-links';
import { UpdateSeeks } from './matchmaking/seeks';
import { MovesModule } from './moves/moves.module';
import { PicturesModule } from './pictures/pictures.module';
import { PlatformModule, type Resources } from './platform/platform.module';
import { PlayersModule } from './players/players.module';
import { RatingsModule } from './ratings/ratings.module';
import { UpdateRatings } from './ratings/update-ratings';
import { RecordsModule } from './records/records.module';
import { RulesetsModule } from './rulesets/rulesets.module';

/** The work that features add to a write, in the order that it runs. */
const CONSEQUENCES = [
  UpdateLists,
  CheckNewcomers,
  UpdateSeeks,
  StoreAbortCause,
  UpdateRematchLinks,
  StoreEnding,
  UpdateRatings,
  RecordEvents,
];

@Module({
  imports: [
    // Express tries routes in this order, so the busiest come first.
    MovesModule,
    PlayersModule,
    RulesetsModule,
    GamesModule,
    MatchmakingModule,
    RatingsModule,
    AnalysisModule,
    PicturesModule,
    RecordsModule,
    AdminModule,
    EventsModule,
  ],
  controllers: [IndexController, OperationsController],
  providers: [
    {
      provide: 'consequences',
      inject: [Committer, ...CONSEQUENCES],
      useFactory: (committer: Committer, ...consequences: Consequence[]) => committer.use(consequences),
    },
  ],
})
export class AppModule {
  static using(resources?: Resources): DynamicModule {
    return { module: AppModule, imports: [PlatformModule.using(resources)] };
  }
}
