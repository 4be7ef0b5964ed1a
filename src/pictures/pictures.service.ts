import { Injectable } from '@nestjs/common';
import { AnalysisService } from '../analysis/analysis.service';
import { GamePresenter } from '../games/game-presenter';
import { GameReader } from '../games/game-reader';
import { GamesService } from '../games/games.service';
import type { Viewer } from '../games/permissions';
import { hasTag, tagOf } from '../platform/http/etag';
import type { Requester } from '../platform/scheduling/requester';
import type { ApiRequest, Caller } from '../players/caller';
import { Languages } from '../rulesets/languages/languages';
import { boardSvg } from './boards/board-svg';
import { Scene } from './boards/scene';
import type { BoardQuery } from './pictures.dto';
import { drawingOf } from './png/drawing';
import { PngRenderer } from './png/png-renderer';
import { reviewSvg } from './review-svg';

@Injectable()
export class PicturesService {
  constructor(
    private readonly games: GamesService,
    private readonly reader: GameReader,
    private readonly presenter: GamePresenter,
    private readonly analysis: AnalysisService,
    private readonly languages: Languages,
    private readonly renderer: PngRenderer,
  ) {}

  async sceneOf(
    id: string,
    caller: Caller | undefined,
    query: BoardQuery,
    requester: Requester,
  ): Promise<Scene> {
    const language = this.languages.find(query.lang);
    return new Scene(await this.games.read(id, caller, query, requester), language);
  }

  async plotReview(id: string, viewer: Viewer, lang?: string): Promise<string> {
    const language = this.languages.find(lang);
    const game = await this.reader.findToStudy(id, viewer);
    return reviewSvg(
      await this.presenter.game(game, viewer.caller),
      await this.analysis.reviewOf(game),
      language,
    );
  }

  /**
   * The ETag comes from what is to be drawn, so nothing is drawn for a request that has it already. Call this outside
   * a slot of the scheduler, since it may wait long.
   */
  async png(scene: Scene, width: number, request: ApiRequest): Promise<{ png: Buffer; tag: string }> {
    const drawing = drawingOf(width, (typeset) => boardSvg(scene, typeset));
    const tag = tagOf(JSON.stringify(drawing));
    if (hasTag(request, tag)) return { png: Buffer.alloc(0), tag };
    return { png: await this.renderer.render(drawing, request.requester), tag };
  }
}
