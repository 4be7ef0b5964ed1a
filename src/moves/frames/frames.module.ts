import { Module } from '@nestjs/common';
import { DomainModule } from '../../games/writing/domain.module';
import { GamesModule } from '../../games/games.module';
import { FramesController } from './frames.controller';
import { FramesService } from './frames.service';

@Module({
  imports: [DomainModule, GamesModule],
  controllers: [FramesController],
  providers: [FramesService],
  exports: [FramesService],
})
export class FramesModule {}
