import { Module } from '@nestjs/common';
import { DomainModule } from '../../games/writing/domain.module';
import { FramesModule } from '../frames/frames.module';
import { GamesModule } from '../../games/games.module';
import { GameFeed } from './game-feed';
import { LiveController } from './live.controller';
import { Streamer } from './streamer';

@Module({
  imports: [DomainModule, FramesModule, GamesModule],
  controllers: [LiveController],
  providers: [GameFeed, Streamer],
})
export class LiveModule {}
