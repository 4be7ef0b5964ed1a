import type { Language } from '../../engine/core/language';
import { directed } from '../languages/direction';
import { ENGLISH } from '../languages/languages';
import { type Attributes, escaped, label, Markup } from './svg';

/** A letter is about this share of the font's size wide. */
const LETTER_WIDTH = 0.56;
const OPPOSITE = { start: 'end', middle: 'middle', end: 'start' };

interface LabelOptions extends Attributes {
  anchor?: keyof typeof OPPOSITE;
  /** The width that a translation must fit, by being set smaller. The pictures are drawn to suit English. */
  room?: number;
}

/**
 * Text in a language's own direction. It uses Unicode's isolates and not SVG's `direction`, which some renderers
 * ignore.
 */
export const textIn = (language: Language, text: string): Markup =>
  new Markup(directed(escaped(text), language));

/** A part of a picture that is read, such as a panel or a table. For a right-to-left language it is mirrored. */
export class Layout {
  private readonly isMirrored: boolean;

  constructor(
    readonly language: Language,
    private readonly width: number,
  ) {
    this.isMirrored = language.direction === 'rtl';
  }

  /** The left edge of something that begins `x` from where the lines begin. */
  x(x: number, width = 0): number {
    return this.isMirrored ? this.width - x - width : x;
  }

  label(x: number, y: number, size: number, text: string, options: LabelOptions = {}): Markup {
    const { anchor = 'start', room = Infinity, ...attributes } = options;
    const side = this.isMirrored ? OPPOSITE[anchor] : anchor;
    const fitted = this.language.id === ENGLISH ? size : Math.min(size, room / (LETTER_WIDTH * text.length));
    return label(this.x(x), y, fitted, textIn(this.language, text), {
      'text-anchor': side === 'start' ? undefined : side,
      ...attributes,
    });
  }
}
