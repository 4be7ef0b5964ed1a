import { IntField } from '../platform/http/fields';
import { GameAtQuery } from '../games/games.dto';
import { LangField } from '../rulesets/languages/languages.dto';

export const DEFAULT_WIDTH = 1000;

/** The time and memory that a PNG takes grow with the square of its width. */
export const WidthField = (): PropertyDecorator =>
  IntField(200, 2000, { default: DEFAULT_WIDTH, description: 'In pixels. The height follows from it.' });

export class BoardQuery extends GameAtQuery {
  @LangField()
  lang?: string;
}

export class BoardPngQuery extends BoardQuery {
  @WidthField()
  width = DEFAULT_WIDTH;
}
