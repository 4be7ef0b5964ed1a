import { isDeepStrictEqual } from 'node:util';
import type { EntityManager } from 'typeorm';
import { isLive } from '../../engine/core/vocabulary';
import { isPaused } from '../../engine/referee/deadlines';
import { isPlayEntry } from '../../engine/referee/entry';
import type { Caller } from '../../players/caller';
import type { Game, Update } from '../game';
import type { Wish } from '../queue';
import type { RetryKey } from './idempotency-key.entity';

/** An update that has been decided but not stored. */
export interface Change extends Update {
  before: Game;
  /** True if `before` is not stored either. */
  isNew?: boolean;
  /** The wish for which matchmaking chose this game. */
  wish?: Wish;
  key?: RetryKey;
  /** The player who declined or aborted the game. */
  abortedBy?: string;
  /** For a change that was decided from the cache: the row version and the caller that the commit must check. */
  assumes?: { version: string; caller: Caller };
  /** Once stored: the version of the game's row. */
  version?: string;
}

/**
 * `seated` is any change of who sits where, or with what wish. `ended` is finishing or being aborted. `prompted` is
 * the moment for `turn.waiting`. The sweeper makes it, or a move does in a game that asks for that event at once.
 */
export type Transition = 'created' | 'seated' | 'started' | 'prompted' | 'ended';

/** Bots and forced moves are played in the same change, so unless the game is paused, what is left is a person's decision. */
const bringsDecision = ({ before: { state: was }, game: { setup, state }, moves }: Change): boolean =>
  state.status === 'active' &&
  !isPaused(setup, state) &&
  (was.status === 'waiting' || moves.some(isPlayEntry) || !isDeepStrictEqual(was.play.turn, state.play.turn));

/**
 * The transitions that a change makes. A plain move makes none. A change is stored only if the game is still as in
 * `before`, so each game is created, starts and ends in exactly one stored change.
 */
export function transitionsOf(change: Change): Transition[] {
  const { isNew, before, game, moves } = change;
  const transitions: Transition[] = [];
  if (isNew) transitions.push('created');
  if (change.wish || moves.some(({ type }) => type === 'join' || type === 'leave'))
    transitions.push('seated');
  if (before.state.status === 'waiting' && !game.state.seats.includes(null)) transitions.push('started');
  if (game.setup.turnReminderSeconds === 0 && bringsDecision(change)) transitions.push('prompted');
  if (isLive(before.state.status) && !isLive(game.state.status)) transitions.push('ended');
  return transitions;
}

/** Work that is committed in the same transaction as a change, such as updating ratings or a projection for lists. */
export interface Consequence {
  readonly on: readonly Transition[];
  /**
   * Runs once for a change that makes any transition in `on`, while its transaction holds the lock on the game's row.
   * It must query only through `transaction`, because the embedded database has no other connection. It returns any
   * fields of the game that it changed, and may throw a `Problem` to refuse the change, or `LostRace`.
   */
  apply(transaction: EntityManager, change: Change, transitions: Transition[]): Promise<Partial<Game> | void>;
  /** Tidies up once the change is stored. It may never run, and its failure is ignored. */
  afterCommit?(change: Change): Promise<void>;
}

/** Another write came first. The change is rolled back, and decided again. */
export class LostRace extends Error {}
