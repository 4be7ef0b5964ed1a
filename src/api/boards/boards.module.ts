import { Module } from '@nestjs/common';
import { PngRenderer } from '../png/png-renderer';
import { GamesModule } from '../games/games.module';
import { BoardPngs } from './board-pngs';
import { BoardsController } from './boards.controller';

@Module({
  imports: [GamesModule],
  controllers: [BoardsController],
  providers: [BoardPngs, PngRenderer],
  exports: [BoardPngs],
})
export class BoardsModule {}
