import type { Line, Typesetter } from '../drawing/layout';
import { Markup } from '../drawing/svg';

/**
 * What the drawing process is sent. Measuring text is slow, so that is left to it too: the SVG has a numbered comment
 * in the place of each line.
 */
export interface Drawing {
  width: number;
  svg: string;
  lines: Line[];
}

export function drawingOf(width: number, draw: (typeset: Typesetter) => string): Drawing {
  const lines: Line[] = [];
  const svg = draw((line) => new Markup(`<!--${lines.push(line) - 1}-->`));
  return { width, svg, lines };
}

/** The drawing's SVG, with its lines in their places. */
export const svgOf = ({ svg, lines }: Drawing, typeset: Typesetter): string =>
  svg.replace(/<!--(\d+)-->/g, (_comment, index: string) => typeset(lines[Number(index)]).source);
