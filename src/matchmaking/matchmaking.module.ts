import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module';
import { PlayersModule } from '../players/players.module';
import { MatchmakingController } from './matchmaking.controller';
import { MatchmakingService } from './matchmaking.service';
import { UpdateRematchLinks } from './rematch-links';
import { RematchService } from './rematch.service';
import { UpdateSeeks } from './seeks';
import { SeeksRepository } from './seeks.repository';

/** Finding opponents: seeks and rematches. */
@Module({
  imports: [GamesModule, PlayersModule],
  controllers: [MatchmakingController],
  providers: [MatchmakingService, RematchService, SeeksRepository, UpdateRematchLinks, UpdateSeeks],
  exports: [UpdateRematchLinks, UpdateSeeks],
})
export class MatchmakingModule {}
