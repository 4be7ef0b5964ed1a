import { Module } from '@nestjs/common';
import { PngRenderer } from './png/png-renderer';
import { GamesModule } from '../games/games.module';
import { BoardPngs } from './pictures.service';
import { BoardsController } from './pictures.controller';

@Module({
  imports: [GamesModule],
  controllers: [BoardsController],
  providers: [BoardPngs, PngRenderer],
  exports: [BoardPngs],
})
export class BoardsModule {}
