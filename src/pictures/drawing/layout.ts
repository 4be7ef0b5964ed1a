import type { Language } from '../../engine/core/language';
import { directed, ENGLISH, RIGHT_TO_LEFT_SCRIPTS } from '../../rulesets/languages/languages';
import { type Attributes, escaped, label, Markup } from './svg';

/** One line of text in a picture, centred vertically on `y`. */
export interface Line {
  x: number;
  y: number;
  size: number;
  text: string;
  anchor: 'start' | 'middle' | 'end';
  /** The width that the line must fit. */
  room?: number;
  /** For a player's name, which is cut if it is long. `standIn` is shown if no font has any of its letters. */
  name?: { maxLetters: number; standIn: string };
  attributes: Attributes;
}

/** Turns a line into SVG. A browser has fonts of its own and a PNG has only ours, so each has its typesetter. */
export type Typesetter = (line: Line) => Markup;

const segmenter = new Intl.Segmenter();
const RIGHT_TO_LEFT_LETTERS = RIGHT_TO_LEFT_SCRIPTS.map((script) => `\\p{sc=${script}}`).join('');
const STARTS_RIGHT_TO_LEFT = new RegExp(`^\\P{L}*[${RIGHT_TO_LEFT_LETTERS}]`, 'u');
const RIGHT_TO_LEFT_MARK = '\u200f';

/** The letters that a reader sees: one with its accents, or a flag, counts as one. */
export const lettersOf = (text: string): string[] =>
  Array.from(segmenter.segment(text), ({ segment }) => segment);

export const isRightToLeft = (text: string): boolean => STARTS_RIGHT_TO_LEFT.test(text);

export function shortened(name: string, length: number): string {
  const letters = lettersOf(name);
  if (letters.length <= length) return name;
  // Without the mark, the dots would stand at the beginning of a right-to-left name.
  return `${letters.slice(0, length - 1).join('')}…${isRightToLeft(name) ? RIGHT_TO_LEFT_MARK : ''}`;
}

/** A letter is about this share of the font's size wide. */
const LETTER_WIDTH = 0.56;
const OPPOSITE = { start: 'end', middle: 'middle', end: 'start' } as const;

interface LabelOptions extends Attributes {
  anchor?: Line['anchor'];
  room?: Line['room'];
}

/**
 * Text in a language's own direction. It uses Unicode's isolates and not SVG's `direction`, which some renderers
 * ignore.
 */
export const textIn = (language: Language, text: string): Markup =>
  new Markup(directed(escaped(text), language));

/** Leaves the fonts to the viewer. The pictures suit English, and a translation is set smaller if it looks too long. */
export const svgTypesetter =
  (language: Language): Typesetter =>
  ({ x, y, size, text, anchor, room = Infinity, name, attributes }) =>
    label(
      x,
      y,
      name || language.id === ENGLISH ? size : Math.min(size, room / (LETTER_WIDTH * text.length)),
      textIn(language, name ? shortened(text, name.maxLetters) : text),
      { 'text-anchor': anchor === 'start' ? undefined : anchor, ...attributes },
    );

/** A part of a picture that is read, such as a panel or a table. For a right-to-left language it is mirrored. */
export class Layout {
  private readonly isMirrored: boolean;

  constructor(
    readonly language: Language,
    private readonly width: number,
    private readonly typeset = svgTypesetter(language),
  ) {
    this.isMirrored = language.direction === 'rtl';
  }

  /** The left edge of something that begins `x` from where the lines begin. */
  x(x: number, width = 0): number {
    return this.isMirrored ? this.width - x - width : x;
  }

  label(x: number, y: number, size: number, text: string, options: LabelOptions = {}): Markup {
    const { anchor = 'start', room, ...attributes } = options;
    return this.line({ x, y, size, text, anchor, room, attributes });
  }

  line(line: Line): Markup {
    const anchor = this.isMirrored ? OPPOSITE[line.anchor] : line.anchor;
    return this.typeset({ ...line, x: this.x(line.x), anchor });
  }
}
