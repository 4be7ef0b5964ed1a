import { api, dataOf } from '../api/client';
import type { Game, MatchmakingRequest } from '../api/types';

export type ClockName = 'blitz' | 'rapid' | 'minute' | 'day' | 'days';

/** The clocks that the page offers. They are few, because seekers meet only if they ask for the same one. */
export const CLOCKS: Record<ClockName, { turnSeconds: number; reserveSeconds?: number }> = {
  blitz: { turnSeconds: 5, reserveSeconds: 120 },
  rapid: { turnSeconds: 15, reserveSeconds: 300 },
  minute: { turnSeconds: 60 },
  day: { turnSeconds: 86_400, reserveSeconds: 3 * 86_400 },
  days: { turnSeconds: 3 * 86_400, reserveSeconds: 14 * 86_400 },
};

const FAST_SECONDS = 300;
const SLOW_WAIT_SECONDS = 7 * 86_400;

/** With a fast clock, the server keeps a seeker's seat only while they are online. */
export const isFast = ({ turnSeconds }: { turnSeconds: number }): boolean => turnSeconds <= FAST_SECONDS;

export function seek(request: MatchmakingRequest): Promise<Game> {
  const expiresInSeconds = request.clock && !isFast(request.clock) ? SLOW_WAIT_SECONDS : undefined;
  return dataOf(api.POST('/v1/matchmaking', { body: { ...request, expiresInSeconds } }));
}
