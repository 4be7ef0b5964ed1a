// The rule of time. A clock runs only while a person has a decision to make, and never while the server is busy or away.
import { type Actor, isLive, MAX_ENTRIES } from '../core/vocabulary';
import { throwsAutomatically } from './auto-throw';
import { forcedMove } from './legal-moves';
import { botInTurn, type GameState, type Setup } from './state';

const DAY_MS = 86_400_000;
export const WAITING_SECONDS = { usual: 86_400, max: 30 * 86_400 };
const IDLE_LIMIT_MS = 30 * DAY_MS;
const MAX_GRACE_SECONDS = 60;

/** Times here are epoch milliseconds. `resumedAt` is when the service last came back from an outage. */
export const NO_OUTAGE = 0;

/** A deadline is applied only this long after it, so that a move which arrived in time, at any instance, is stored first. */
export const DEADLINE_LAG_MS = 1000;

/**
 * Who makes the next entry automatically, before anyone else may act: the rules (a forced move, or the abort of
 * a full log), a player who has asked for automatic throws, or a bot. Null if nothing is automatic.
 */
export function pendingActor(setup: Setup, state: GameState): Actor | null {
  if ((isLive(state.status) && state.seq >= MAX_ENTRIES - 1) || forcedMove(setup, state)) return 'rules';
  if (throwsAutomatically(state)) return 'player';
  return botInTurn(state) && 'bot';
}

/**
 * Whether the server owes the next entry, so that no clock runs. A game with a clock is stored like this when a move
 * must not wait for its follow-ups.
 */
export const isPaused = (setup: Setup, state: GameState): boolean =>
  setup.clock !== null && state.status === 'active' && pendingActor(setup, state) !== null;

/**
 * When the seat in turn runs out of time. After an outage it gets its full time again, but at most a minute.
 */
export function turnDeadline(setup: Setup, state: GameState, resumedAt = NO_OUTAGE): number | null {
  const { clock } = setup;
  if (!clock || state.status !== 'active' || isPaused(setup, state)) return null;
  return Math.max(
    Date.parse(state.decisionSince) + clock.turnSeconds * 1000,
    resumedAt + Math.min(clock.turnSeconds, MAX_GRACE_SECONDS) * 1000,
  );
}

/** When the game is aborted if it is still waiting for players. */
export const expiryOf = ({ createdAt, expiresInSeconds = WAITING_SECONDS.usual }: Setup): number =>
  Date.parse(createdAt) + expiresInSeconds * 1000;

/**
 * When the server must act if nobody else does: at the turn's deadline, at once in a paused game, or else at the limit
 * for a waiting or idle one. Null once it has ended.
 */
export function dueTime(setup: Setup, state: GameState, resumedAt = NO_OUTAGE): number | null {
  if (state.status === 'waiting') return expiryOf(setup);
  if (state.status !== 'active') return null;
  return (
    turnDeadline(setup, state, resumedAt) ?? Date.parse(state.updatedAt) + (setup.clock ? 0 : IDLE_LIMIT_MS)
  );
}

export const isDue = (setup: Setup, state: GameState, now: number, resumedAt = NO_OUTAGE): boolean =>
  now >= (dueTime(setup, state, resumedAt) ?? Infinity);
