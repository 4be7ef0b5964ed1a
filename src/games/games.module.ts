import { Module } from '@nestjs/common';
import { DomainModule } from './writing/domain.module';
import { GamePresenter } from './game-presenter';
import { GamesController } from './games.controller';
import { GamesService } from './games.service';
import { MatchmakingService } from '../matchmaking/matchmaking.service';
import { RematchService } from '../matchmaking/rematch.service';

@Module({
  imports: [DomainModule],
  controllers: [GamesController],
  providers: [GamePresenter, GamesService, MatchmakingService, RematchService],
  exports: [GamePresenter, GamesService],
})
export class GamesModule {}
