// The rule of time. A clock runs only while a person has a decision to make, and never while the server is busy or away.
import { type Actor, isLive, MAX_ENTRIES, type Seat } from '../core/vocabulary';
import { throwsAutomatically } from './auto-throw';
import { forcedMove } from './legal-moves';
import { botInTurn, type GameState, type Setup, type TurnClock } from './state';

const DAY_MS = 86_400_000;
export const WAITING_SECONDS = { usual: 86_400, max: 30 * 86_400 };
const IDLE_LIMIT_MS = 30 * DAY_MS;
const MAX_GRACE_SECONDS = 60;

/** When no instance could store a move. Times here are epoch milliseconds. */
export interface Downtime {
  /** The end of the last outage. */
  resumedAt: number;
  outages: readonly (readonly [from: number, to: number])[];
}

export const NO_OUTAGE: Downtime = { resumedAt: 0, outages: [] };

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

/** The time to come back in after an outage: a whole decision's, but at most a minute. */
const graceMs = ({ turnSeconds }: TurnClock): number => Math.min(turnSeconds, MAX_GRACE_SECONDS) * 1000;

/** What a seat has left as of the last entry, or null if the game has no reserve. */
export const reserveLeftMs = ({ clock }: Setup, state: GameState, seat: Seat): number | null =>
  clock?.reserveSeconds ? clock.reserveSeconds * 1000 - (state.seats[seat]?.reserveUsedMs ?? 0) : null;

/** When the free time for this decision ends, or null if no clock runs. With a reserve, each outage puts that off. */
export function freeUntil(setup: Setup, state: GameState, { outages } = NO_OUTAGE): number | null {
  const { clock } = setup;
  if (!clock || state.status !== 'active' || isPaused(setup, state)) return null;
  const since = Date.parse(state.decisionSince);
  let until = since + clock.turnSeconds * 1000;
  for (const [from, to] of clock.reserveSeconds ? outages : [])
    if (to > since) until += to - Math.max(from, since) + graceMs(clock);
  return until;
}

/** When the seat in turn runs out of time, with its reserve if it has one. */
export function turnDeadline(setup: Setup, state: GameState, downtime = NO_OUTAGE): number | null {
  const free = freeUntil(setup, state, downtime);
  if (free === null || !setup.clock) return null;
  const reserve = reserveLeftMs(setup, state, state.play.turn.seat) ?? 0;
  return Math.max(free + reserve, downtime.resumedAt + graceMs(setup.clock));
}

/** What a seat's next entry takes from its reserve, if it is made at `time`. */
export function reserveUsedMs(
  setup: Setup,
  state: GameState,
  seat: Seat | null,
  time: number,
  downtime = NO_OUTAGE,
): number {
  const left = seat === state.play.turn.seat && reserveLeftMs(setup, state, seat);
  return left ? Math.min(Math.max(time - (freeUntil(setup, state, downtime) ?? time), 0), left) : 0;
}

/** When the game is aborted if it is still waiting for players. */
export const expiryOf = ({ createdAt, expiresInSeconds = WAITING_SECONDS.usual }: Setup): number =>
  Date.parse(createdAt) + expiresInSeconds * 1000;

/**
 * When the server must act if nobody else does: at the turn's deadline, at once in a paused game, or else at the limit
 * for a waiting or idle one. Null once it has ended.
 */
export function dueTime(setup: Setup, state: GameState, downtime = NO_OUTAGE): number | null {
  if (state.status === 'waiting') return expiryOf(setup);
  if (state.status !== 'active') return null;
  return (
    turnDeadline(setup, state, downtime) ?? Date.parse(state.updatedAt) + (setup.clock ? 0 : IDLE_LIMIT_MS)
  );
}

export const isDue = (setup: Setup, state: GameState, now: number, downtime = NO_OUTAGE): boolean =>
  now >= (dueTime(setup, state, downtime) ?? Infinity);
