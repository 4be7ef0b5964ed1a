// What follows an attempt to deliver an event, as the Standard Webhooks specification advises.
import type { AttemptOutcome, Claim } from './deliveries.repository';
import type { Reply } from './post-signed';

const [SECOND, MINUTE, HOUR] = [1000, 60_000, 3_600_000];

/** The wait after the first failure, the second, and so on: about 32 hours in all. */
const RETRY_MS = [5 * SECOND, 30 * SECOND, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 5 * HOUR, 10 * HOUR, 14 * HOUR];
/** Each wait is made longer by up to this share, so that deliveries that failed together do not return together. */
const JITTER = 0.2;

const GONE = 410;
const OVERLOADED = [429, 502, 504];
/** For an overloaded receiver that does not say how long to wait. */
const DEFAULT_PAUSE_MS = 5 * SECOND;
const MAX_PAUSE_MS = HOUR;

export interface Verdict {
  outcome: AttemptOutcome;
  /** Who answered. */
  url: string;
  /** The receiver wants no more events. */
  isGone: boolean;
  /** The receiver should be sent nothing before this time. */
  pauseUntil?: Date;
}

/** How long the receiver wants to be left alone. Retry-After is a number of seconds, or a date. */
function pauseMs(status: number | null, retryAfter: string, now: number): number {
  const asked = /^\d+$/.test(retryAfter) ? Number(retryAfter) * SECOND : Date.parse(retryAfter) - now;
  if (asked > 0) return Math.min(asked, MAX_PAUSE_MS);
  return status !== null && OVERLOADED.includes(status) ? DEFAULT_PAUSE_MS : 0;
}

export function judge(claim: Claim, { retryAfter = '', ...attempt }: Reply, now: number): Verdict {
  const { position, claimedUntil, attemptsSoFar, url } = claim;
  const outcome: AttemptOutcome = { position, claimedUntil, attempt, status: 'delivered', nextAt: null };
  if (attempt.status !== null && attempt.status >= 200 && attempt.status < 300)
    return { outcome, url, isGone: false };

  const pause = pauseMs(attempt.status, retryAfter, now);
  const gap = RETRY_MS.at(attemptsSoFar);
  const nextAt = gap ? new Date(now + Math.max(gap, pause) * (1 + JITTER * Math.random())) : null;
  return {
    outcome: { ...outcome, status: nextAt ? 'pending' : 'failed', nextAt },
    url,
    isGone: attempt.status === GONE,
    pauseUntil: pause > 0 ? new Date(now + pause) : undefined,
  };
}
