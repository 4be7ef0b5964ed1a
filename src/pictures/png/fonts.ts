import { type Font, openSync } from 'fontkit';
import { LRUCache } from 'lru-cache';

const WIDTHS_CACHED = 5000;
/** Joiners, variation selectors and direction marks need no glyph. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** One font file, and what typesetting needs to know of it. */
export class Typeface {
  readonly file: string;
  private readonly font: Font;
  private readonly widths = new LRUCache<string, number>({
    max: WIDTHS_CACHED,
    memoMethod: (text) => this.font.layout(text).advanceWidth / this.font.unitsPerEm,
  });

  constructor(
    readonly family: string,
    file: string,
  ) {
    this.file = require.resolve(file);
    this.font = openSync(this.file) as Font;
  }

  has(letter: string): boolean {
    return [...letter.replace(INVISIBLE, '')].every((char) =>
      this.font.hasGlyphForCodePoint(char.codePointAt(0) ?? 0),
    );
  }

  /** At a font size of 1. */
  widthOf(text: string): number {
    return this.widths.memo(text);
  }
}

export const REGULAR_FONT = new Typeface('DejaVu Sans', 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf');
export const BOLD_FONT = new Typeface('DejaVu Sans', 'dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf');
export const EMOJI_FONT = new Typeface(
  'Noto Emoji',
  '@expo-google-fonts/noto-emoji/700Bold/NotoEmoji_700Bold.ttf',
);
