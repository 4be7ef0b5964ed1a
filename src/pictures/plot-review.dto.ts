import { InviteQuery } from '../games/games.dto';
import { LangField } from '../rulesets/languages/languages.dto';

export class PlotReviewQuery extends InviteQuery {
  @LangField()
  lang?: string;
}
