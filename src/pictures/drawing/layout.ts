import type { Language } from '../../engine/core/language';
import { directed } from '../../rulesets/languages/direction';
import { ENGLISH } from '../../rulesets/languages/languages';
import { type Line, shortened, type Typesetter } from './line';
import { type Attributes, escaped, label, Markup } from './svg';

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
