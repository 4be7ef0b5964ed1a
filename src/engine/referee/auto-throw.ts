// Automatic throwing. A player who adds `until: 'choice'` to a throw or a move gives the server an order: to
// throw for their seat whenever its turn comes, until the seat has more than one legal move.

import type { MoveEntry, ThrowEntry } from './entry';
import { legalMoves } from './legal-moves';
import type { GameState, Setup } from './state';

/** Whether the server is to throw for the seat in turn. Never true while that seat has a choice to make. */
export const throwsAutomatically = ({ status, seats, play }: GameState): boolean =>
  status === 'active' && seats[play.turn.seat]?.until !== undefined;

/**
 * Stores the `until` of a throw or move on its seat, or clears the seat's `until` if it now has a choice of
 * moves. `state` is the state after that throw or move.
 */
export function updateAutoThrow(
  setup: Setup,
  state: GameState,
  { seat, until: given }: ThrowEntry | MoveEntry,
): GameState {
  const occupant = state.seats[seat];
  const until = given ?? occupant?.until;
  if (!occupant || !until) return state;
  const { until: _before, ...withoutUntil } = occupant;
  const hasChoice = legalMoves(setup, state).length > 1;
  return { ...state, seats: state.seats.with(seat, hasChoice ? withoutUntil : { ...occupant, until }) };
}
