import { setTimeout as sleep } from 'node:timers/promises';
import { invalidParameter } from '../platform/errors/problem';
import type { Clock } from '../platform/clock';
import type { EndingWindow } from './endings-query';
import { checkPeriod } from '../games/lists/game-filter.dto';
import type { ExportQuery } from './records.dto';

/** A caller who sends the present time may have a clock that is a little ahead of ours. */
const MAX_WAIT_MS = 5000;

/**
 * The window that a query asks for, once it is over. One that ends in the future is refused: games that end in the rest
 * of it would be missing from this export, and from the next one too.
 */
export async function pastWindow(query: ExportQuery, clock: Clock): Promise<EndingWindow> {
  checkPeriod(query, 'endedSince', 'endedUntil');
  const until = query.endedUntil ?? clock.date(1);
  const waitMs = until.getTime() - clock.now();
  if (waitMs > MAX_WAIT_MS)
    throw invalidParameter(
      'endedUntil',
      `is in the future, so more games may end before it: it is now ${clock.date().toISOString()}. To get all that have ended so far, send only endedSince`,
    );
  if (waitMs > 0) await sleep(waitMs);
  return { since: query.endedSince, until };
}
