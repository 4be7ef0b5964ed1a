import { Module } from '@nestjs/common';
import { DomainModule } from '../games/writing/domain.module';
import { FramesModule } from './frames/frames.module';
import { GamesModule } from '../games/games.module';
import { MovesController } from './moves.controller';
import { MovesService } from './moves.service';

@Module({
  imports: [DomainModule, FramesModule, GamesModule],
  controllers: [MovesController],
  providers: [MovesService],
})
export class MovesModule {}
