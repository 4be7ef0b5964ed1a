import type { Language } from '../../engine/core/language';
import { inert } from '../../platform/text/plain-text';
import { ENGLISH } from '../../rulesets/languages/languages';

/**
 * SVG source that is already escaped. Any plain string is escaped when it is added, so users' text cannot
 * become an element.
 */
export class Markup {
  constructor(readonly source: string) {}
}

export type Attributes = Record<string, string | number | undefined>;
export type Content = Markup | string | false | undefined | readonly Content[];

export const INK = '#2b2118';
export const PAPER = '#fdf8ee';
export const MUTED = '#6b5b47';

export const escaped = (text: string): string =>
  inert(text).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (typeof content === 'string') return escaped(content);
  return content ? content.map(sourceOf).join('') : '';
}

export function element(name: string, attributes: Attributes, ...content: Content[]): Markup {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(
      ([key, value]) =>
        ` ${key}="${typeof value === 'number' ? Math.round(value * 100) / 100 : escaped(String(value))}"`,
    );
  return new Markup(`<${name}${written.join('')}>${sourceOf(content)}</${name}>`);
}

/** Text that is centred vertically on `y`. */
export const label = (
  x: number,
  y: number,
  size: number,
  text: Content,
  attributes: Attributes = {},
): Markup => element('text', { x, y: y + size * 0.35, 'font-size': size, ...attributes }, text);

export const CENTRED = { 'text-anchor': 'middle' };
export const BOLD = { 'font-weight': 'bold' };

export const svgDocument = (
  language: Language,
  width: number,
  height: number,
  title: string,
  description: string,
  ...content: Content[]
): string =>
  element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: `0 0 ${width} ${height}`,
      width,
      height,
      role: 'img',
      lang: language.id === ENGLISH ? undefined : language.id,
      fill: INK,
      'font-family': 'system-ui, sans-serif',
      'stroke-linecap': 'round',
      'stroke-linejoin': 'round',
    },
    element('title', {}, title),
    element('desc', {}, description),
    element('rect', { width, height, fill: PAPER }),
    content,
  ).source;
