import { Module } from '@nestjs/common';
import { DomainModule } from '../games/writing/domain.module';
import { GamesModule } from '../games/games.module';
import { AnalysisController } from './analysis.controller';
import { AnalysisService } from './analysis.service';

@Module({
  imports: [DomainModule, GamesModule],
  controllers: [AnalysisController],
  providers: [AnalysisService],
})
export class AnalysisModule {}
