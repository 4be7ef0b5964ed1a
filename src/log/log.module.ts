import { Module } from '@nestjs/common';
import { BotsModule } from '../bots/bots.module';
import { RatingsModule } from '../ratings/ratings.module';
import { WakeupsModule } from '../wakeups/wakeups.module';
import { CommitRepository } from './commit.repository';
import { GameReader } from './game-reader';
import { GameWriter } from './game-writer';
import { KeysRepository } from './keys.repository';
import { LogRepository } from './log.repository';

@Module({
  imports: [BotsModule, RatingsModule, WakeupsModule],
  providers: [CommitRepository, GameReader, GameWriter, KeysRepository, LogRepository],
  exports: [GameReader, GameWriter, KeysRepository, LogRepository],
})
export class LogModule {}
