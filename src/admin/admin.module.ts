import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module';
import { PlayersModule } from '../players/players.module';
import { RatingsModule } from '../ratings/ratings.module';
import { RecordsModule } from '../records/records.module';
import { AdminController } from './admin.controller';
import { AdminService } from './admin.service';
import { AuditRepository } from './audit.repository';
import { AuditService } from './audit.service';
import { ErasureService } from './removal/erasure.service';
import { PlayerExportService } from './removal/player-export.service';
import { PruningRepository } from './removal/pruning.repository';
import { PruningService } from './removal/pruning.service';
import { RemovalController } from './removal/removal.controller';
import { RemovalRepository } from './removal/removal.repository';
import { RemovalService } from './removal/removal.service';
import { StatsRepository } from './stats.repository';
import { StatsService } from './stats.service';

/** What the operator does to players and games, and all that removes, erases or exports them. */
@Module({
  imports: [RecordsModule, RatingsModule, GamesModule, PlayersModule],
  controllers: [AdminController, RemovalController],
  providers: [
    AdminService,
    AuditRepository,
    AuditService,
    ErasureService,
    PlayerExportService,
    PruningRepository,
    PruningService,
    RemovalRepository,
    RemovalService,
    StatsRepository,
    StatsService,
  ],
})
export class AdminModule {}
