import { Injectable } from '@nestjs/common';
import { GameReader } from '../games/game-reader';
import type { Viewer } from '../games/permissions';
import { RaceTables } from '../rulesets/race-tables/race-tables';
import type { Language } from '../engine/core/language';
import type { Ruleset } from '../engine/core/ruleset';
import { inSlices } from '../platform/scheduling/in-slices';
import type { Analysis } from '../solver/analyst';
import { type Review, reviewInSteps } from '../solver/review';
import type { Game } from '../games/game';
import { GamePresenter } from '../games/game-presenter';
import type { AnalysisDto } from './analysis.dto';
import { checkedPosition } from './checked-position';
import { reviewSvg } from '../pictures/review-svg';

@Injectable()
export class AnalysisService {
  constructor(
    private readonly reader: GameReader,
    private readonly presenter: GamePresenter,
    private readonly tables: RaceTables,
  ) {}

  ofPosition(ruleset: Ruleset, request: AnalysisDto): Analysis {
    const { rules, play } = checkedPosition(ruleset, request);
    return this.tables.analystFor({ ...rules, start: play }).analyse(play);
  }

  async ofGame(id: string, viewer: Viewer, at: number | undefined): Promise<Analysis> {
    const { setup, state } = await this.reader.at(await this.reader.findToStudy(id, viewer), at);
    return this.tables.analystFor(setup).analyse(state.play);
  }

  async review(id: string, viewer: Viewer): Promise<Review & { gameId: string }> {
    return { gameId: id, ...(await this.reviewOf(await this.reader.findToStudy(id, viewer))) };
  }

  async plotReview(id: string, viewer: Viewer, language: Language): Promise<string> {
    const game = await this.reader.findToStudy(id, viewer);
    return reviewSvg(await this.presenter.game(game, viewer.caller), await this.reviewOf(game), language);
  }

  private async reviewOf(game: Game): Promise<Review> {
    return inSlices(
      reviewInSteps(this.tables.analystFor(game.setup), game.setup, await this.reader.entries(game)),
    );
  }
}
