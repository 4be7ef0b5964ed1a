import { Module } from '@nestjs/common';
import { DomainModule } from '../../games/writing/domain.module';
import { OwnGames } from '../../records/own-games';
import { PlayersModule } from '../../players/players.module';
import { RecordsModule } from '../../records/records.module';
import { PlayerExportController } from './player-export.controller';
import { PlayerExportService } from './player-export.service';

@Module({
  imports: [DomainModule, PlayersModule, RecordsModule],
  controllers: [PlayerExportController],
  providers: [OwnGames, PlayerExportService],
})
export class PlayerExportModule {}
