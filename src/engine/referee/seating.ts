import { allSeats, type Bot, type Color, COLORS, type Seat } from '../core/vocabulary';
import { requireLive } from './decide';
import type { Referee } from './referee';
import { Refusal } from './refusal';
import { type GameState, seatsOf } from './state';

/** A kept seat is one that only a named player may take: an invitation. */
export interface KeptSeats {
  /** By seat, the player for whom it is kept. */
  keptFor: readonly (string | null)[];
}

/** The empty seats that are kept for this player, or with null, those that are open to anyone. */
export const emptySeatsFor = (state: GameState, { keptFor }: KeptSeats, playerId: string | null): Seat[] =>
  allSeats(state.seats.length).filter((seat) => !state.seats[seat] && keptFor[seat] === playerId);

/** Whether a waiting game keeps a seat for a player who has taken none. */
export const isInvited = (state: GameState, { keptFor }: KeptSeats, playerId: string): boolean =>
  state.status === 'waiting' && keptFor.includes(playerId) && seatsOf(state, playerId).length === 0;

export interface Arrival {
  seat: Seat;
  playerId?: string;
  bot?: Bot;
  color?: Color;
}

/** Seats everyone in order. Colours are assigned around those chosen. */
export function seatAll(referee: Referee, arrivals: readonly Arrival[]): void {
  const taken = [...arrivals, ...referee.state.seats].map((someone) => someone?.color);
  const free = COLORS.filter((color) => !taken.includes(color));
  for (const arrival of arrivals) {
    const color = arrival.color ?? free.shift() ?? COLORS[0];
    referee.submit({ ...arrival, type: 'join', color }, arrival.bot ? 'bot' : 'player');
  }
}

/** The seats that a player gets by joining: the one named, else all kept for them, else the first open. A bot has no id. */
export function seatsToTake(
  state: GameState,
  setup: KeptSeats,
  playerId: string | null,
  named?: Seat,
): Seat[] {
  requireLive(state);
  const kept = playerId ? emptySeatsFor(state, setup, playerId) : [];
  const isSeated = playerId !== null && seatsOf(state, playerId).length > 0;
  if (isSeated && kept.length === 0)
    throw new Refusal('already-seated', 'you already have a seat in this game');
  if (!state.seats.includes(null)) throw new Refusal('game-full', 'every seat is taken');

  const open = emptySeatsFor(state, setup, null);
  if (named === undefined) {
    if (kept.length > 0) return kept;
    if (open.length === 0) throw new Refusal('game-full', 'every empty seat is kept for another player');
    return [open[0]];
  }
  if (kept.length > 0 && open.includes(named)) {
    throw new Refusal('not-allowed', `seat ${kept[0]} is kept for you: take that one, or leave out "seat"`);
  }
  if (kept.includes(named) || open.includes(named)) return [named];
  throw new Refusal(
    'seat-taken',
    `seat ${named} is ${state.seats[named] ? 'taken' : 'kept for another player'}`,
  );
}
