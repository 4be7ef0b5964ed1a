import type { Piece } from '../../engine/core/board';
import type { Language } from '../../engine/core/language';
import { type Color, letterOf } from '../../engine/core/vocabulary';
import { marked } from '../../engine/frames/names';
import type { GameView } from '../../games/games.schemas';
import { BOLD, CENTRED, element, INK, label, type Markup } from './svg';

export type SeatView = GameView['seats'][number];

/** For each seat colour: the bead's fill, and a text colour that is readable on it. */
const PAINTS: Record<Color | 'none', [string, string]> = {
  red: ['#c62828', '#fff'],
  blue: ['#1565c0', '#fff'],
  green: ['#2e7d32', '#fff'],
  yellow: ['#fdd835', INK],
  purple: ['#7b1fa2', '#fff'],
  orange: ['#fb8c00', INK],
  black: ['#212121', '#fff'],
  white: ['#ffffff', INK],
  none: ['#d6cfc2', INK],
};

/** Outlines around the origin, for a radius of 10. */
const OUTLINES: Record<Piece['look'], string> = {
  plain: 'M-10 0a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z',
  homeward: 'M0 -11.5L10.5 -3V9.5H-10.5V-3Z',
  hyena:
    'M-4 -8Q0 -9.5 4 -8Q6 -15 11 -14Q14 -9 10 -3Q11 5 4 10Q0 14 -4 10Q-11 5 -10 -3Q-14 -9 -11 -14Q-6 -15 -4 -8Z',
};

export const paintOf = ({ color }: SeatView): string => PAINTS[color ?? 'none'][0];

export function nameOf({ player, bot, reservedFor }: SeatView, language: Language): string {
  const { say } = language;
  if (player)
    return player.name === null ? say('picture.name.deleted') : marked(player.name, player.isBot, language);
  if (bot) return say(`picture.name.bot.${bot}`);
  return say(reservedFor ? 'picture.name.kept' : 'picture.name.open');
}

export function bead(
  seat: SeatView,
  x: number,
  y: number,
  radius: number,
  look: Piece['look'] = 'plain',
): Markup {
  const [fill, ink] = PAINTS[seat.color ?? 'none'];
  return element(
    'g',
    { transform: `translate(${Math.round(x)} ${Math.round(y)}) scale(${Math.round(radius * 10) / 100})` },
    element('path', { d: OUTLINES[look], fill, stroke: INK, 'stroke-width': 1.1 }),
    label(0, look === 'homeward' ? 1.5 : 0, 13, letterOf(seat.seat), { ...CENTRED, ...BOLD, fill: ink }),
  );
}
