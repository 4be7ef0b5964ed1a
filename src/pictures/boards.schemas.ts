import { ETAG_HEADER } from '../platform/http/etag';
import { text } from '../platform/schema/shorthands';

export const SVG_ANSWER = {
  description: 'A picture, in which letters tell the seats apart.',
  schema: text(),
  mediaType: 'image/svg+xml',
  headers: ETAG_HEADER,
};

export const PNG_ANSWER = { ...SVG_ANSWER, schema: { ...text(), format: 'binary' }, mediaType: 'image/png' };
