// Sets a line of text with the fonts that Taba ships, so that it fits its room and shows no empty boxes.
//
// resvg can fall back to another font, but gives up if the line has a ligature, as Arabic and many emoji do. So a line
// is split into runs that each need one font, and each run is placed by itself.
import { type Font, openSync } from 'fontkit';
import { LRUCache } from 'lru-cache';
import { inert } from '../../platform/text/plain-text';
import { isRightToLeft, lettersOf, type Line, type Typesetter } from '../drawing/layout';
import { element, escaped, label, Markup } from '../drawing/svg';

const WIDTHS_CACHED = 5000;
/** Joiners, variation selectors and direction marks need no glyph. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** One font file, and what typesetting needs to know of it. */
class Typeface {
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

const ELLIPSIS = '…';
/** A long name is set smaller, down to this share of its size, before it is cut. */
const SMALLEST_NAME = 0.75;
const EMOJI = /\p{Emoji_Presentation}|\p{Emoji}\ufe0f/u;
const LEGIBLE = /\p{L}|\p{Emoji_Presentation}|\p{Extended_Pictographic}/u;
const SHARE_BEFORE_ANCHOR = { start: 0, middle: 0.5, end: 1 };

interface Run {
  text: string;
  font: Typeface;
}

/** The letter in a font that has it. Failing that, its plain form (A for 𝓐), or the letter without its marks. */
function drawable(letter: string, textFont: Typeface): Run | undefined {
  const fonts = EMOJI.test(letter) ? [EMOJI_FONT, textFont] : [textFont, EMOJI_FONT];
  return [letter, letter.normalize('NFKC'), [...letter][0]]
    .flatMap((text) => fonts.map((font) => ({ text, font })))
    .find(({ text, font }) => font.has(text));
}

/** One run for each letter. An ellipsis stands for each stretch of letters that no font has. */
function lettersIn(text: string, font: Typeface, standIn?: string): Run[] {
  const letters = lettersOf(inert(text)).map((letter) => drawable(letter, font));
  const isLost = letters.includes(undefined) && !letters.some((run) => run && LEGIBLE.test(run.text));
  if (isLost && standIn) return lettersIn(standIn, font);
  return letters
    .filter((run, index) => run ?? (index === 0 || letters[index - 1]))
    .map((run) => run ?? { text: ELLIPSIS, font });
}

function joined(letters: Run[]): Run[] {
  const runs: Run[] = [];
  for (const { text, font } of letters) {
    const last = runs.at(-1);
    if (last?.font === font) last.text += text;
    else runs.push({ text, font });
  }
  return runs;
}

const widthOf = (runs: Run[]): number => runs.reduce((sum, { text, font }) => sum + font.widthOf(text), 0);

function runsOf({ text, size, room = Infinity, name, attributes }: Line): Run[] {
  const font = attributes['font-weight'] === 'bold' ? BOLD_FONT : REGULAR_FONT;
  const letters = lettersIn(text, font, name?.standIn);
  let runs = joined(letters);
  while (name && letters.length > 0 && widthOf(runs) * size * SMALLEST_NAME > room) {
    letters.pop();
    runs = joined([...letters, { text: ELLIPSIS, font }]);
  }
  return runs;
}

/** An isolate gives a run the direction of its whole line, and the mark keeps a last space on the run's left. */
const directedRun = (text: string, isReversed: boolean): Markup =>
  new Markup(isReversed ? `\u2067${escaped(text)}\u200f\u2069` : escaped(text));

export const pngTypesetter: Typesetter = (line) => {
  const runs = runsOf(line);
  const size = Math.min(line.size, (line.room ?? Infinity) / widthOf(runs));
  const isReversed = isRightToLeft(runs.map(({ text }) => text).join(''));
  let x = line.x - SHARE_BEFORE_ANCHOR[line.anchor] * widthOf(runs) * size;
  const texts = (isReversed ? runs.toReversed() : runs).map(({ text, font }) => {
    const left = x;
    x += font.widthOf(text) * size;
    return label(left, line.y, size, directedRun(text, isReversed), { 'font-family': font.family });
  });
  return element('g', { 'xml:space': 'preserve', ...line.attributes }, texts);
};
