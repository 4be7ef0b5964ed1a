import type { EntityManager } from 'typeorm';
import type { Game } from '../game';
import type { Change, Transition } from './change';

/** Work that is committed in the same transaction as a change, such as updating ratings or a projection for lists. */
export interface Consequence {
  readonly on: readonly Transition[];
  /**
   * Runs once for a change that makes any transition in `on`, while its transaction holds the lock on the game's row.
   * It must query only through `transaction`, because the embedded database has no other connection. It returns any
   * fields of the game that it changed, and may throw a `Problem` to refuse the change, or `LostRace`.
   */
  apply(transaction: EntityManager, change: Change, transitions: Transition[]): Promise<Partial<Game> | void>;
}

/** Another write came first. The change is rolled back, and decided again. */
export class LostRace extends Error {}

/** Provides the consequences, in the order that they run. */
export const CONSEQUENCES = Symbol('consequences');
