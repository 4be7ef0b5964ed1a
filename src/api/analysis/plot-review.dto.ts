import { InviteQuery } from '../games/games.dto';
import { LangField } from '../languages/languages.dto';

export class PlotReviewQuery extends InviteQuery {
  @LangField()
  lang?: string;
}
