import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module';
import { PlayersModule } from '../players/players.module';
import { RatingsModule } from '../ratings/ratings.module';
import { RecordsModule } from '../records/records.module';
import { AdminController } from './admin.controller';
import { AdminService } from './admin.service';
import { Departures } from './removal/departures';
import { PlayerExportController } from './removal/player-export.controller';
import { PlayerExportService } from './removal/player-export.service';
import { RemovalController } from './removal/removal.controller';
import { Removals } from './removal/removals';
import { Retention } from './removal/retention';
import { StatsController } from './stats/stats.controller';
import { StatsRepository } from './stats/stats.repository';
import { StatsService } from './stats/stats.service';

/** What the operator does to players and games, and all that removes, erases or exports them. */
@Module({
  imports: [RecordsModule, RatingsModule, GamesModule, PlayersModule],
  controllers: [AdminController, StatsController, RemovalController, PlayerExportController],
  providers: [
    AdminService,
    Departures,
    PlayerExportService,
    Removals,
    Retention,
    StatsRepository,
    StatsService,
  ],
})
export class AdminModule {}
