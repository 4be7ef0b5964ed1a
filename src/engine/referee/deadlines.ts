import type { GameState, Setup } from './state';

const DAY_MS = 86_400_000;
export const WAITING_SECONDS = { usual: 86_400, max: 30 * 86_400 };
const IDLE_LIMIT_MS = 30 * DAY_MS;
const MAX_GRACE_SECONDS = 60;

/** Times here are epoch milliseconds. `resumedAt` is when the service last came back from an outage. */
export const NO_OUTAGE = 0;

/**
 * When the seat in turn runs out of time. After an outage it gets its full time again, but at most a minute.
 */
export function turnDeadline({ clock }: Setup, state: GameState, resumedAt = NO_OUTAGE): number | null {
  if (!clock || state.status !== 'active') return null;
  return Math.max(
    Date.parse(state.decisionSince) + clock.turnSeconds * 1000,
    resumedAt + Math.min(clock.turnSeconds, MAX_GRACE_SECONDS) * 1000,
  );
}

/** When the game is aborted if it is still waiting for players. */
export const expiryOf = ({ createdAt, expiresInSeconds = WAITING_SECONDS.usual }: Setup): number =>
  Date.parse(createdAt) + expiresInSeconds * 1000;

/**
 * When the game expires if nobody acts: its turn deadline, or else the limit for a waiting or idle game. Null
 * once it has ended.
 */
export function dueTime(setup: Setup, state: GameState, resumedAt = NO_OUTAGE): number | null {
  if (state.status === 'waiting') return expiryOf(setup);
  if (state.status !== 'active') return null;
  return turnDeadline(setup, state, resumedAt) ?? Date.parse(state.updatedAt) + IDLE_LIMIT_MS;
}

export const isDue = (setup: Setup, state: GameState, now: number, resumedAt = NO_OUTAGE): boolean =>
  now >= (dueTime(setup, state, resumedAt) ?? Infinity);
