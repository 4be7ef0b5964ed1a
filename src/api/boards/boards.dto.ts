import { GameAtQuery } from '../games/games.dto';
import { LangField } from '../languages/languages.dto';

export class BoardQuery extends GameAtQuery {
  @LangField()
  lang?: string;
}
