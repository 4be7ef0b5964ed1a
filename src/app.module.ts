import { type DynamicModule, Module } from '@nestjs/common';
import { AdminModule } from './api/admin/admin.module';
import { AnalysisModule } from './api/analysis/analysis.module';
import { BlocksModule } from './api/blocks/blocks.module';
import { BoardsModule } from './api/boards/boards.module';
import { EventsModule } from './api/events/events.module';
import { FramesModule } from './api/frames/frames.module';
import { GamesModule } from './api/games/games.module';
import { IndexModule } from './api/index/index.module';
import { LanguagesModule } from './api/languages/languages.module';
import { LiveModule } from './api/live/live.module';
import { MovesModule } from './api/moves/moves.module';
import { OperationsModule } from './api/operations/operations.module';
import { PlayerExportModule } from './api/player-export/player-export.module';
import { PictureLinksModule } from './api/picture-links/picture-links.module';
import { PlayersModule } from './api/players/players.module';
import { RatingsModule } from './api/ratings/ratings.module';
import { RecordsModule } from './api/records/records.module';
import { RoutingModule } from './api/routing/routing.module';
import { RulesetsModule } from './api/rulesets/rulesets.module';
import { SessionsModule } from './api/sessions/sessions.module';
import { StatsModule } from './api/stats/stats.module';
import { TokensModule } from './api/tokens/tokens.module';
import { WebhooksModule } from './api/webhooks/webhooks.module';
import { PlatformModule, type Resources } from './platform/platform.module';

@Module({
  imports: [
    RoutingModule,
    // Express tries routes in this order, so the busiest come first.
    MovesModule,
    PlayersModule,
    TokensModule,
    SessionsModule,
    BlocksModule,
    RulesetsModule,
    RatingsModule,
    GamesModule,
    FramesModule,
    LiveModule,
    BoardsModule,
    PictureLinksModule,
    AnalysisModule,
    RecordsModule,
    PlayerExportModule,
    AdminModule,
    StatsModule,
    EventsModule,
    WebhooksModule,
    IndexModule,
    OperationsModule,
  ],
})
export class AppModule {
  static using(resources?: Resources): DynamicModule {
    return {
      module: AppModule,
      imports: [PlatformModule.using(resources), LanguagesModule.from(resources?.settings.languagesDir)],
    };
  }
}
