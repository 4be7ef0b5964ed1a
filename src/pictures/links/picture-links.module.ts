import { Module } from '@nestjs/common';
import { DomainModule } from '../../games/writing/domain.module';
import { BoardsModule } from '../pictures.module';
import { GamesModule } from '../../games/games.module';
import { PictureLinksController } from './picture-links.controller';
import { PictureLinksService } from './picture-links.service';

@Module({
  imports: [BoardsModule, DomainModule, GamesModule],
  controllers: [PictureLinksController],
  providers: [PictureLinksService],
})
export class PictureLinksModule {}
