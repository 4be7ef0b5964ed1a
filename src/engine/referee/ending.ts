import { allSeats, type Outcome, type Reason, type Seat } from '../core/vocabulary';
import { rulesetOf } from '../rulesets/catalogue';
import type { Entry } from './entry';
import type { GameState, Play, Result, Rules } from './state';

/** The seats that are neither home nor out. */
export const racingSeats = (play: Play, seatCount: number): Seat[] =>
  allSeats(seatCount).filter(
    (seat) => !play.home.includes(seat) && !play.fallen.some((fall) => fall.seats.includes(seat)),
  );

function standingsOf(play: Play, racing: Seat[]): Result['standings'] {
  const ranks: { seats: Seat[]; outcome: Outcome }[] = [
    ...play.home.map((seat) => ({ seats: [seat], outcome: 'home' as const })),
    { seats: racing, outcome: 'unfinished' },
    ...play.fallen.toReversed(),
  ];
  const standings: Result['standings'] = [];
  for (const { seats, outcome } of ranks) {
    const place = standings.length + 1;
    standings.push(...seats.map((seat) => ({ seat, place, outcome })));
  }
  return standings;
}

function reasonToEnd(setup: Rules, play: Play, racing: Seat[]): Reason | null {
  const ruleset = rulesetOf(setup);
  if (play.home.length > 0) {
    return racing.length > 0 && ruleset.playsOnAfterWin(setup.options) ? null : 'completed';
  }
  if (racing.length <= 1) return play.fallen.at(-1)?.outcome === 'timed-out' ? 'timeout' : 'resignation';
  return ruleset.isDeadlocked(setup.options, play.position) ? 'draw' : null;
}

/** The result, if play is over. */
export function resultOf(setup: Rules, play: Play): Result | null {
  const racing = racingSeats(play, setup.seatCount);
  const reason = reasonToEnd(setup, play, racing);
  return reason && { reason, standings: standingsOf(play, racing) };
}

/**
 * The winner is the first seat to get home, so it can be known while the others play on. If nobody got home, it
 * is the last seat left.
 */
export function winnerOf({ play, result }: Pick<GameState, 'play' | 'result'>): Seat | null {
  if (play.home.length > 0) return play.home[0];
  return result && result.reason !== 'draw' ? result.standings[0].seat : null;
}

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
