import { Module } from '@nestjs/common';
import { Settings } from '../platform/settings/settings';
import { Bots } from './bots';
import { Languages } from './languages/languages';
import { LanguagesController } from './languages/languages.controller';
import { RaceTables } from './race-tables/race-tables';
import { RulesetsController } from './rulesets.controller';
import { RulesetsService } from './rulesets.service';

/** The catalogue of games, their languages, and the bots and solver tables that play them. */
@Module({
  controllers: [RulesetsController, LanguagesController],
  providers: [
    Bots,
    RaceTables,
    RulesetsService,
    {
      provide: Languages,
      inject: [Settings],
      useFactory: ({ languagesDir }: Settings) => new Languages(languagesDir),
    },
  ],
  exports: [Bots, Languages, RaceTables],
})
export class RulesetsModule {}
