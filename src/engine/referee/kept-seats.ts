import { allSeats, type Seat } from '../core/vocabulary';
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
