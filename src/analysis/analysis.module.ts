import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module';
import { RulesetsModule } from '../rulesets/rulesets.module';
import { AnalysisController } from './analysis.controller';
import { AnalysisService } from './analysis.service';

/** Win chances and reviews. */
@Module({
  imports: [GamesModule, RulesetsModule],
  controllers: [AnalysisController],
  providers: [AnalysisService],
  exports: [AnalysisService],
})
export class AnalysisModule {}
