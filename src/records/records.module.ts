import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module';
import { LogModule } from '../log/log.module';
import { RecordsController } from './records.controller';
import { RecordsService } from './records.service';

@Module({ imports: [GamesModule, LogModule], controllers: [RecordsController], providers: [RecordsService] })
export class RecordsModule {}
