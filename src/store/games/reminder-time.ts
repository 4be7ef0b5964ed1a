import type { Settings } from '../../platform/settings/settings';
import type { Game } from './game';

/**
 * When to send `turn.waiting` for the pending decision, or null if none is due. `remindedOf` is the last decision that
 * it was sent for.
 */
export function reminderTime({ state }: Game, remindedOf: string | null, settings: Settings): number | null {
  if (!settings.keepsEvents || state.status !== 'active' || remindedOf === state.decisionSince) return null;
  return Date.parse(state.decisionSince) + settings.turnReminderSeconds * 1000;
}

export function earliest(...times: (number | null)[]): Date | null {
  const time = Math.min(...times.map((each) => each ?? Infinity));
  return time === Infinity ? null : new Date(time);
}
