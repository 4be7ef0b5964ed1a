import { Module } from '@nestjs/common';
import { PlayersModule } from '../players/players.module';
import { LeaderboardsRepository } from './leaderboards.repository';
import { RatingsController } from './ratings.controller';
import { RatingsRepository } from './ratings.repository';
import { RatingsService } from './ratings.service';
import { UpdateRatings } from './update-ratings';
import { VersusRepository } from './versus.repository';

/** Rating finished games, and the histories, leaderboards and scores that come of it. */
@Module({
  imports: [PlayersModule],
  controllers: [RatingsController],
  providers: [LeaderboardsRepository, RatingsRepository, RatingsService, UpdateRatings, VersusRepository],
  exports: [RatingsRepository, UpdateRatings],
})
export class RatingsModule {}
