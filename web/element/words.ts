import { unmarked } from '../../src/engine/frames/names';
import type { Frame, Game, Seat } from '../api/types';
import { isolated, type Language } from '../common/language';

export const letterOf = (seat: number): string => String.fromCharCode(65 + seat);

type Standing = Pick<Frame, 'status' | 'turn' | 'winner' | 'result' | 'lastThrow' | 'names'> &
  Pick<Game, 'fromMatchmaking'>;

/** Whose turn it is, or how the game ended. `me` is the seat to call "you", if there is one. */
export function headline(say: Language['say'], standing: Standing, me?: number): string {
  const { status, turn, winner, result, lastThrow, names } = standing;
  const won = winner === null ? 'nobody' : winner === me ? 'you' : 'other';
  const winnerName = winner === null ? '' : names[winner];
  if (turn) {
    const values = { won, winner: winnerName, phase: turn.phase, value: lastThrow?.value ?? 0 };
    return turn.seat === me
      ? say('element.headline.your-turn', values)
      : say('element.headline.turn', { ...values, name: names[turn.seat] });
  }
  if (status === 'waiting')
    return say(standing.fromMatchmaking ? 'element.headline.looking' : 'element.headline.waiting');
  if (!result) return say('element.headline.aborted');
  if (result.reason === 'draw') return say('element.headline.drawn');
  return won === 'you'
    ? say('element.headline.you-won', { reason: result.reason })
    : say('element.headline.won', { reason: result.reason, winner: winnerName });
}

/** For a turn of mine that is still on screen when its entry, `next`, has been made. */
export const playedHeadline = (say: Language['say'], { lastThrow }: Frame, { entry }: Frame): string =>
  say('element.headline.played', {
    by: entry?.type !== 'throw' ? 'move' : entry.auto || entry.by === 'clock' ? 'server' : 'throw',
    value: lastThrow?.value ?? 0,
  });

export const isSameMove = (one: object, other: object): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/** The board and the moves use the digits 0 to 9 in every language, so all else does too. */
export const DIGITS = { numberingSystem: 'latn' };

export const numberIn = ({ id }: Language, value: number, options: Intl.NumberFormatOptions): string =>
  value.toLocaleString(id, { ...DIGITS, ...options });

export const momentIn = ({ id }: Language, time: string): string =>
  new Date(time).toLocaleString(id, { ...DIGITS, dateStyle: 'medium', timeStyle: 'short' });

export function timeLeft(say: Language['say'], ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const minutes = Math.floor(seconds / 60);
  const hours = Math.round(minutes / 60);
  if (hours >= 100) return say('element.days', { days: Math.floor(hours / 24) });
  if (minutes >= 100) return say('element.hours', { hours });
  return `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}

const FAST_SECONDS = 300;

/** With a fast clock, a player who is away when the game starts would lose on time. */
export const isFast = ({ clock }: { clock?: { turnSeconds: number } | null }): boolean =>
  (clock?.turnSeconds ?? Infinity) <= FAST_SECONDS;

/** A fast seek or rematch lapses when its players leave, long before it expires. */
export const expiry = (language: Language, game: Game): string =>
  isFast(game) && (game.fromMatchmaking || game.rematchOf)
    ? language.say('element.waits-online')
    : language.say('element.expires', { time: momentIn(language, game.expiresAt ?? '') });

/** Empty where the server does not know the cause. */
export function whyAborted({ id, say }: Language, { imported, abortedBecause, seats }: Game): string {
  // The log does not say which of several declined.
  const invited = seats.flatMap(({ reservedName }) => (reservedName ? isolated(unmarked(reservedName)) : []));
  if (abortedBecause === 'declined' && invited.length > 0)
    return say('element.declined', {
      name: new Intl.ListFormat(id, { type: 'disjunction' }).format(invited),
    });
  // A message cannot select on a word with a hyphen.
  return say('element.aborted', {
    because: imported ? 'imported' : (abortedBecause?.replace('too-', '') ?? ''),
  });
}

export function emptySeatName(say: Language['say'], { reservedFor, reservedName }: Seat): string {
  if (reservedName) return say('element.seat.kept', { name: isolated(unmarked(reservedName)) });
  return say(reservedFor ? 'element.seat.invited' : 'element.seat.open');
}
