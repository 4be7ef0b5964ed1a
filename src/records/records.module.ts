import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module';
import { PlayersModule } from '../players/players.module';
import { EndedGames } from './ended-games.repository';
import { NdjsonSender } from './ndjson-sender';
import { OwnGames } from './own-games';
import { RecordsController } from './records.controller';
import { RecordsService } from './records.service';

/** Whole games as files: exporting, verifying, importing and forking. */
@Module({
  imports: [GamesModule, PlayersModule],
  controllers: [RecordsController],
  providers: [EndedGames, NdjsonSender, OwnGames, RecordsService],
  exports: [NdjsonSender, OwnGames, RecordsService],
})
export class RecordsModule {}
