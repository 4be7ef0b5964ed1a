import { runToEnd } from '../engine/core/steps';
import type { Actor } from '../engine/core/vocabulary';
import type { Referee } from '../engine/referee/referee';
import { isInvited } from '../engine/referee/seating';
import { type GameState, playersOf, seatsOf } from '../engine/referee/state';
import { rulesetOf } from '../engine/rulesets/catalogue';
import type { Game } from './game';
import { requirePermission } from './permissions';

const isDeserted = (state: GameState): boolean => state.status === 'waiting' && playersOf(state).length === 0;

function vacate(referee: Referee, playerId: string, by: Actor): void {
  for (const seat of seatsOf(referee.state, playerId)) referee.submit({ type: 'leave', seat }, by);
}

/** For the operator. It changes no rating, and the game's record still verifies. */
export const abortByRules = (referee: Referee): void => referee.abort('operator', 'rules');

/** A game cannot start without someone for whom it keeps a seat, so declining ends it. */
export function declineIfInvited(referee: Referee, game: Game, playerId: string): void {
  if (isInvited(referee.state, game.setup, playerId)) referee.abort('declined', 'player', playerId);
}

/** Gives up a player's seats in a waiting game, or declines the one kept for them. If they offered a rematch, it is aborted. */
export function leave(referee: Referee, game: Game, playerId: string): void {
  if (seatsOf(referee.state, playerId).length === 0) {
    requirePermission('game.decline', game, playerId);
    return referee.abort('declined', 'player', playerId);
  }
  requirePermission('game.leave', game, playerId);
  vacate(referee, playerId, 'player');
  if (game.rematchOf !== null && game.createdBy === playerId) referee.abort('player', 'player', playerId);
  if (game.queue !== null) dismiss(referee, []);
}

/** Takes a player who is not coming back out of a game, whatever state it is in. */
export function depart(referee: Referee, game: Game, playerId: string): void {
  if (referee.state.status === 'waiting') {
    vacate(referee, playerId, 'player');
    if ((game.createdBy === playerId || game.queue !== null) && isDeserted(referee.state))
      return referee.abort('abandoned', 'player');
    return declineIfInvited(referee, game, playerId);
  }
  for (const seat of seatsOf(referee.state, playerId)) {
    // After one resignation the bots play on, which may end the game or put the next seat out.
    runToEnd(referee.followUps());
    const { status, play } = referee.state;
    if (status === 'active' && rulesetOf(referee.setup).takesTurns(play.position, seat))
      referee.submit({ type: 'resign', seat }, 'player');
  }
}

/**
 * Frees the seats of waiting players who should no longer be given an opponent. A game that is left empty is aborted and
 * not reused, since part of its time for waiting has passed.
 */
export function dismiss(referee: Referee, absentIds: string[]): void {
  for (const playerId of absentIds) vacate(referee, playerId, 'rules');
  if (isDeserted(referee.state)) referee.abort('abandoned', 'rules');
}
