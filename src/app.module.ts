import { type DynamicModule, Module } from '@nestjs/common';
import { AdminModule } from './admin/admin.module';
import { AnalysisModule } from './analysis/analysis.module';
import { BlocksModule } from './players/blocks/blocks.module';
import { BoardsModule } from './pictures/pictures.module';
import { EventsModule } from './events/events.module';
import { FramesModule } from './moves/frames/frames.module';
import { GamesModule } from './games/games.module';
import { IndexModule } from './app/index.module';
import { LanguagesModule } from './rulesets/languages/languages.module';
import { LiveModule } from './moves/live/live.module';
import { MovesModule } from './moves/moves.module';
import { OperationsModule } from './app/operations.module';
import { PlayerExportModule } from './admin/removal/player-export.module';
import { PictureLinksModule } from './pictures/links/picture-links.module';
import { PlayersModule } from './players/players.module';
import { RatingsModule } from './ratings/ratings.module';
import { RecordsModule } from './records/records.module';
import { RoutingModule } from './players/auth/routing.module';
import { RulesetsModule } from './rulesets/rulesets.module';
import { SessionsModule } from './players/sessions/sessions.module';
import { StatsModule } from './admin/stats/stats.module';
import { TokensModule } from './players/auth/tokens.module';
import { WebhooksModule } from './events/webhooks/webhooks.module';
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
