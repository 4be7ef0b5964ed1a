import { dueTime, isPaused } from '../../engine/referee/deadlines';
import { playerInTurn } from '../../engine/referee/state';
import type { Settings } from '../../platform/settings/settings';
import type { Game } from '../game';
import type { GameEntity } from '../game.entities';

/**
 * When the sweeper must send `turn.waiting` for the pending decision, or null if none is due. `remindedOf` is the last
 * decision that it was sent for. With a delay of 0, the event is stored with the move instead.
 */
export function reminderTime(
  { setup, state }: Game,
  remindedOf: string | null,
  settings: Settings,
): number | null {
  const halfOfTurn = (setup.clock?.turnSeconds ?? Infinity) / 2;
  const seconds = setup.turnReminderSeconds ?? Math.min(settings.turnReminderSeconds, halfOfTurn);
  if (seconds === 0 || state.status !== 'active' || remindedOf === state.decisionSince) return null;
  return Date.parse(state.decisionSince) + seconds * 1000;
}

export function earliest(...times: (number | null)[]): Date | null {
  const time = Math.min(...times.map((each) => each ?? Infinity));
  return time === Infinity ? null : new Date(time);
}

/** The columns of a game's row that follow from its set-up and its log, and are stored to save a replay. */
export type GameCache = Pick<GameEntity, 'seq' | 'status' | 'state' | 'turnPlayerId' | 'wakeAt'>;

export function cacheOf({ setup, state }: Game, remindAt: number | null = null): GameCache {
  return {
    seq: state.seq,
    status: state.status,
    state,
    turnPlayerId: isPaused(setup, state) ? null : playerInTurn(state),
    wakeAt: earliest(dueTime(setup, state), remindAt),
  };
}
