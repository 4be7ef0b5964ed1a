import { marked } from '../../src/engine/frames/names';
import { myId } from '../api/player';
import type { Game, Seat } from '../api/types';
import { DIGITS, emptySeatName, momentIn, numberIn } from '../element/words';
import { isolated } from './language';
import { language, say } from './page-language';

export const number = (value: number, options?: Intl.NumberFormatOptions): string =>
  numberIn(language(), value, { useGrouping: 'min2', ...options });
export const percent = (share: number): string =>
  number(share, { style: 'percent', minimumFractionDigits: 1 });
export const day = (time: string): string =>
  new Date(time).toLocaleDateString(language().id, { ...DIGITS, dateStyle: 'medium' });
export const moment = (time: string): string => momentIn(language(), time);
export const signed = (change: number): string => number(change, { signDisplay: 'always' });

/** A name for the middle of a sentence, whose order its direction then cannot change. */
export function playerName({ name, isBot }: { name: string | null; isBot?: boolean }): string {
  if (name === null) return say('name.deleted');
  return marked(isolated(name), isBot, { say });
}

export const listed = (names: string[]): string =>
  new Intl.ListFormat(language().id, { type: 'unit', style: 'short' }).format(names);

export function occupantName(seat: Seat): string {
  const { player, bot, reservedFor } = seat;
  if (player) return playerName(player);
  if (bot) return say(`name.bot.${bot}`);
  if (reservedFor && reservedFor === myId()) return say('page.seat.yours');
  return emptySeatName(say, seat);
}

export function duration(seconds: number): string {
  const units = [
    [86_400, 'day'],
    [3600, 'hour'],
    [60, 'minute'],
  ] as const;
  const [size, unit] = units.find(([each]) => seconds % each === 0) ?? [1, 'second'];
  return number(seconds / size, { style: 'unit', unit, unitDisplay: 'long' });
}

export function terms({ rated, clock }: Pick<Game, 'rated' | 'clock'>): string {
  const time = clock && duration(clock.turnSeconds);
  const text = say('page.terms', { rated, onTimeout: clock?.onTimeout ?? 'none', time });
  return clock?.reserveSeconds
    ? `${text} ${say('page.reserve', { time: duration(clock.reserveSeconds) })}`
    : text;
}
