import { Module } from '@nestjs/common';
import { AnalysisModule } from '../analysis/analysis.module';
import { GamesModule } from '../games/games.module';
import { RulesetsModule } from '../rulesets/rulesets.module';
import { PictureLinksController } from './links/picture-links.controller';
import { PictureLinksRepository } from './links/picture-links.repository';
import { PictureLinksService } from './links/picture-links.service';
import { PicturesController } from './pictures.controller';
import { PicturesService } from './pictures.service';
import { PngRenderer } from './png/png-renderer';

/** A game as SVG, PNG or text, its review as a graph, and links to pictures. */
@Module({
  imports: [AnalysisModule, GamesModule, RulesetsModule],
  controllers: [PicturesController, PictureLinksController],
  providers: [PictureLinksRepository, PictureLinksService, PicturesService, PngRenderer],
})
export class PicturesModule {}
