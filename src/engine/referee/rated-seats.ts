import { allSeats, type Seat } from '../core/vocabulary';
import { winnerOf } from './ending';
import type { Entry } from './entry';
import type { GameState } from './state';

/**
 * The seats whose ratings a finished game changes: those that threw at least once after the opening. Nobody is
 * rated unless there are two or more of them, and they include the winner if there is one.
 */
export function ratedSeats(state: GameState, log: readonly Entry[]): Seat[] {
  const hasRaced = (seat: Seat): boolean =>
    log.some((entry) => entry.seat === seat && entry.type === 'throw' && !('opening' in entry));
  const seats = allSeats(state.seats.length).filter(hasRaced);
  const winner = winnerOf(state);
  return seats.length > 1 && (winner === null || seats.includes(winner)) ? seats : [];
}
