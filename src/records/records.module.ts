import { Module } from '@nestjs/common';
import { DomainModule } from '../games/writing/domain.module';
import { GamesModule } from '../games/games.module';
import { NdjsonSender } from './ndjson-sender';
import { RecordsController } from './records.controller';
import { RecordsService } from './records.service';

@Module({
  imports: [DomainModule, GamesModule],
  controllers: [RecordsController],
  providers: [NdjsonSender, RecordsService],
  exports: [NdjsonSender, RecordsService],
})
export class RecordsModule {}
