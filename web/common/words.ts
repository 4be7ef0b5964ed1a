import { myId } from '../api/player';
import type { Frame, Game, Seat } from '../api/types';
import { isolated } from './language';
import { language, say } from './page-language';

export const letterOf = (seat: number): string => String.fromCharCode(65 + seat);

// The board and the moves use the digits 0 to 9 in every language, so the page does too.
const DIGITS = { numberingSystem: 'latn' };

export const number = (value: number, options?: Intl.NumberFormatOptions): string =>
  value.toLocaleString(language().id, { ...DIGITS, useGrouping: 'min2', ...options });
export const percent = (share: number): string =>
  number(share, { style: 'percent', minimumFractionDigits: 1 });
export const day = (time: string): string =>
  new Date(time).toLocaleDateString(language().id, { ...DIGITS, dateStyle: 'medium' });
export const moment = (time: string): string =>
  new Date(time).toLocaleString(language().id, { ...DIGITS, dateStyle: 'medium', timeStyle: 'short' });
export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const signed = (change: number): string => number(change, { signDisplay: 'always' });
export const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? '' : 's'}`;

/** A name for the middle of a sentence, whose order its direction then cannot change. */
export const playerName = ({ name }: { name: string | null }): string =>
  name === null ? say('name.deleted') : isolated(name);

export const listed = (names: string[]): string =>
  new Intl.ListFormat(language().id, { type: 'unit', style: 'short' }).format(names);

export function occupantName({ player, bot, reservedFor }: Seat): string {
  if (player) return playerName(player);
  if (bot) return say(`name.bot.${bot}`);
  if (reservedFor && reservedFor === myId()) return say('page.seat.yours');
  return say(reservedFor ? 'page.seat.invited' : 'page.seat.open');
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

export const terms = ({ rated, clock }: Pick<Game, 'rated' | 'clock'>): string =>
  say('page.terms', {
    rated,
    onTimeout: clock?.onTimeout ?? 'none',
    time: clock && duration(clock.turnSeconds),
  });

type Table = Pick<Frame, 'status' | 'turn' | 'winner' | 'result' | 'lastThrow' | 'names'>;

/** `me` is the seat to call "you", if there is one. */
export function headline({ status, turn, winner, result, lastThrow, names }: Table, me?: number): string {
  const won = winner === null ? '' : winner === me ? 'You have won' : `${names[winner]} has won`;
  if (!turn) {
    if (!result) return status === 'waiting' ? 'Waiting for players' : 'The game was aborted';
    return {
      completed: `${won}!`,
      draw: 'A draw',
      resignation: `${won} by resignation`,
      timeout: `${won} on time`,
    }[result.reason];
  }
  const task = { opening: 'throw for who begins', throw: 'throw', choose: `play a ${lastThrow?.value}` }[
    turn.phase
  ];
  const next = turn.seat === me ? `Your turn: ${task}` : `${names[turn.seat]} to ${task}`;
  return won ? `${won}. ${next}` : next;
}
