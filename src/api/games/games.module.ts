import { Module } from '@nestjs/common';
import { DomainModule } from '../../domain/domain.module';
import { GamePresenter } from './game-presenter';
import { GamesController } from './games.controller';
import { GamesService } from './games.service';
import { MatchmakingService } from './matchmaking.service';
import { RematchService } from './rematch.service';

@Module({
  imports: [DomainModule],
  controllers: [GamesController],
  providers: [GamePresenter, GamesService, MatchmakingService, RematchService],
  exports: [GamePresenter, GamesService],
})
export class GamesModule {}
