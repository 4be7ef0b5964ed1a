import { isLive } from '../../engine/core/vocabulary';
import type { Game, Update } from '../games/game';
import type { Caller } from '../players/caller';
import type { RetryKey } from './idempotency-key.entity';

/** An update that has been decided but not stored. */
export interface Change extends Update {
  before: Game;
  /** True if `before` is not stored either. */
  isNew?: boolean;
  key?: RetryKey;
  /** For a change that was decided from the cache: the row version and the caller that the commit must check. */
  assumes?: { version: string; caller: Caller };
  /** Once stored: the version of the game's row. */
  version?: string;
}

/** `seated` is any change of who sits where. `ended` is finishing or being aborted. */
export type Transition = 'created' | 'seated' | 'started' | 'ended';

/**
 * The transitions that a change makes. A plain move makes none. A change is stored only if the game is still as in
 * `before`, so each game is created, starts and ends in exactly one stored change.
 */
export function transitionsOf({ isNew, before, game, moves }: Change): Transition[] {
  const transitions: Transition[] = [];
  if (isNew) transitions.push('created');
  if (moves.some(({ type }) => type === 'join' || type === 'leave')) transitions.push('seated');
  if (before.state.status === 'waiting' && !game.state.seats.includes(null)) transitions.push('started');
  if (isLive(before.state.status) && !isLive(game.state.status)) transitions.push('ended');
  return transitions;
}
