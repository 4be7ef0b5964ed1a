// Says who was entitled to make each log entry, so that the `by` fields of an imported record can be checked.

import { type Actor, MAX_ENTRIES } from '../core/vocabulary';
import { isDue, isPaused, pendingActor } from './deadlines';
import { type Entry, isPlayEntry } from './entry';
import { turnGoesOn } from './evolve';
import type { GameState, Play, Setup } from './state';

/**
 * An `auto` clock plays a whole turn for a seat that is out of time. This says whether it is still doing so
 * after the entry `last`. `before` is the play before that entry, and `wasPlaying` is the answer for the
 * previous entry.
 */
export function clockIsStillPlaying(setup: Setup, before: Play, last: Entry, wasPlaying: boolean): boolean {
  return (last.by === 'clock' || (wasPlaying && last.by === 'rules')) && turnGoesOn(setup, before, last);
}

/**
 * The values of `by` that an otherwise legal entry may have, given its time. Empty if nobody could have made
 * it.
 */
export function possibleActors(
  setup: Setup,
  state: GameState,
  entry: Entry,
  isClockPlaying: boolean,
): Actor[] {
  const isPlay = isPlayEntry(entry);
  const isAnonymousAbort = entry.type === 'abort' && entry.seat === null;
  if (state.seq >= MAX_ENTRIES - 1) return isAnonymousAbort ? ['rules'] : [];
  // A record can end in a pause, and its import is then aborted there.
  if (isAnonymousAbort && isPaused(setup, state)) return ['rules'];
  const pending = pendingActor(setup, state) ?? (isClockPlaying ? 'clock' : null);
  if (pending) return isPlay ? [pending] : [];

  const isWaiting = state.status === 'waiting';
  const isPerson = entry.seat !== null && Boolean(state.seats[entry.seat]?.playerId);
  const isLate = isDue(setup, state, Date.parse(entry.at));
  const where = (conditions: Partial<Record<Actor, boolean>>): Actor[] =>
    (Object.keys(conditions) as Actor[]).filter((actor) => conditions[actor]);
  switch (entry.type) {
    case 'join':
      return where({
        player: 'playerId' in entry && !('bot' in entry),
        bot: 'bot' in entry && setup.diceMode !== 'manual',
      });
    case 'timeout':
      return where({ clock: isLate && setup.clock?.onTimeout === 'forfeit' });
    case 'abort':
      return where({
        player: isAnonymousAbort ? isWaiting : isPerson && !state.underway,
        clock: isAnonymousAbort && isLate && (isWaiting || !setup.clock),
        // The service aborts an unfinished game that is imported, and a matchmaking game that everyone has
        // left.
        rules: isAnonymousAbort,
      });
    case 'leave':
      // `rules` is for matchmaking, which removes a waiting player who has gone away.
      return where({ player: isPerson, rules: isPerson });
    default:
      return where({ player: isPerson, clock: isPlay && isLate && setup.clock?.onTimeout === 'auto' });
  }
}
