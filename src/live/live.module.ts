import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module';
import { LogModule } from '../log/log.module';
import { PlayersModule } from '../players/players.module';
import { WakeupsModule } from '../wakeups/wakeups.module';
import { GameFeed } from './game-feed';
import { HeldRequests } from './held-requests';
import { LiveController } from './live.controller';
import { PlayerFeed } from './player-feed';
import { PlayerGamesRepository } from './player-games.repository';
import { Streamer } from './streamer';

@Module({
  imports: [GamesModule, LogModule, PlayersModule, WakeupsModule],
  controllers: [LiveController],
  providers: [GameFeed, HeldRequests, PlayerFeed, PlayerGamesRepository, Streamer],
  exports: [HeldRequests],
})
export class LiveModule {}
