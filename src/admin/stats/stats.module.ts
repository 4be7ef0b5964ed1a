import { Module } from '@nestjs/common';
import { StatsRepository } from './stats.repository';
import { StatsController } from './stats.controller';
import { StatsService } from './stats.service';

@Module({ controllers: [StatsController], providers: [StatsRepository, StatsService] })
export class StatsModule {}
