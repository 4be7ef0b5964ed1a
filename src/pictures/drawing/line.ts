import { RIGHT_TO_LEFT_SCRIPTS } from '../../rulesets/languages/direction';
import type { Attributes, Markup } from './svg';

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
