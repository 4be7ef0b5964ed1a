import { GameAtQuery, InviteQuery } from '../games/games.dto';
import { ETAG_HEADER } from '../platform/http/etag';
import { IntField } from '../platform/http/fields';
import { text } from '../platform/schema/shorthands';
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

export const SVG_ANSWER = {
  description: 'A picture, in which letters tell the seats apart.',
  schema: text(),
  mediaType: 'image/svg+xml',
  headers: ETAG_HEADER,
};

export const PNG_ANSWER = { ...SVG_ANSWER, schema: { ...text(), format: 'binary' }, mediaType: 'image/png' };

export class PlotReviewQuery extends InviteQuery {
  @LangField()
  lang?: string;
}
