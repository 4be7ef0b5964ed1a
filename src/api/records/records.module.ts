import { Module } from '@nestjs/common';
import { DomainModule } from '../../domain/domain.module';
import { GamesModule } from '../games/games.module';
import { RecordsController } from './records.controller';
import { RecordsService } from './records.service';

@Module({
  imports: [DomainModule, GamesModule],
  controllers: [RecordsController],
  providers: [RecordsService],
})
export class RecordsModule {}
