import type { Static } from '@sinclair/typebox';
import { IntField, MAX_INT32 } from '../../platform/http/fields';
import { integer, object, text, time } from '../../platform/schema/shorthands';
import { DEFAULT_WIDTH, WidthField } from '../pictures.dto';
import { LangField } from '../../rulesets/languages/languages.dto';

const DAY_SECONDS = 24 * 3600;
const DEFAULT_LIFE_SECONDS = 7 * DAY_SECONDS;

export class CreatePictureLinkDto {
  @IntField(0, MAX_INT32, {
    description: "Show the game after this log entry. The default is the game's `seq` now.",
  })
  at?: number;

  @LangField()
  lang?: string;

  @IntField(1, 365 * DAY_SECONDS, {
    default: DEFAULT_LIFE_SECONDS,
    description: 'How long the link works: a week by default, and at most 365 days.',
  })
  expiresInSeconds = DEFAULT_LIFE_SECONDS;
}

export class LinkedPngQuery {
  @WidthField()
  width = DEFAULT_WIDTH;
}

/** It has no parameters, and ignores those that other sites add. */
export class LinkedSvgQuery {}

export const pictureLinkSchema = object(
  {
    id: text('The signed part of both paths.'),
    png: text("A path to put after this server's address. It takes `?width=`."),
    svg: text('The same picture as SVG.'),
    at: integer(0, undefined, 'The log entry after which it shows the game.'),
    expiresAt: time(),
  },
  { title: 'PictureLink' },
);

export type PictureLinkView = Static<typeof pictureLinkSchema>;
