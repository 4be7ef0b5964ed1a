import { setTimeout as sleep } from 'node:timers/promises';
import { isDate } from 'class-validator';
import type { EntityManager } from 'typeorm';
import type { Database } from '../platform/database/open-database';
import { UserError } from '../platform/errors/user-error';
import { timeIn } from '../platform/http/fields';
import { createLogger } from '../platform/logger';
import { Settings } from '../platform/settings/settings';
import { msUntilStored } from '../players/presence/presence';
import { countIdleGuests, deleteIdleGuests } from '../admin/removal/idle-guests';
import { countOldGames } from '../admin/removal/old-games';
import { startProgress } from './progress';
import { Archive } from '../admin/removal/archive';
import { pruneGames } from '../admin/removal/prune-games';
import { withDatabase } from './with-database';

export interface PruneOptions {
  endedBefore: string;
  archive?: string;
  idleGuests?: boolean;
  dryRun?: boolean;
}

/** How many games and guests there are to remove, or have been removed. */
type Counts = Record<'games' | 'guests', number>;

function readDate(text: string): Date | 'now' {
  if (text.trim().toLowerCase() === 'now') return 'now';
  const date = timeIn(text.trim());
  if (isDate(date)) return date;
  throw new UserError(
    `--ended-before ${JSON.stringify(text)} is not a date, so nothing was removed: write it as 2026-01-31, 2026-01-31T18:00:00Z or now`,
  );
}

/** A date in the future is refused, since a mistyped year would take every game. */
function pastDate(date: Date | 'now', now: Date): Date {
  if (date === 'now') return now;
  if (date <= now) return date;
  throw new UserError(
    `--ended-before ${date.toISOString()} is in the future, so nothing was removed: it is now ${now.toISOString()}. To remove every ended game, write --ended-before now`,
  );
}

function describePlan(
  { games, guests }: Counts,
  before: Date,
  { archive, idleGuests }: PruneOptions,
): string {
  return [
    'This is a dry run, which changes nothing.',
    `Games to remove, which ended before ${before.toISOString()}: ${games}.`,
    archive === undefined ? 'No archive would be kept.' : `Their records would first be added to ${archive}.`,
    ...(idleGuests ? [`Idle guests to delete: ${guests}.`] : []),
  ].join('\n');
}

/** The first Ctrl+C or SIGTERM lets the batch finish, so that the totals are still logged. */
function stopSignal(): AbortSignal {
  const stopping = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM'])
    process.once(name, () => stopping.abort(new UserError('Interrupted: run the command again to finish')));
  return stopping.signal;
}

async function carryOut(
  manager: EntityManager,
  planned: Counts,
  before: Date,
  options: PruneOptions,
): Promise<void> {
  const { archive: path, idleGuests } = options;
  const archive = path === undefined ? undefined : await Archive.open(path);
  const [logger, signal] = [createLogger('info'), stopSignal()];
  const done: Counts = { games: 0, guests: 0 };
  async function run(kind: keyof Counts, batches: AsyncIterable<number>): Promise<void> {
    if (planned[kind] === 0) return;
    const progress = startProgress('Pruning', planned[kind], kind);
    try {
      for await (const count of batches) {
        progress.update((done[kind] += count));
        signal.throwIfAborted();
      }
    } finally {
      progress.stop();
    }
  }

  logger.info({ endedBefore: before, archive: path, ...planned }, 'Pruning begins');
  try {
    await run('games', pruneGames(manager, before, archive));
    await run('guests', deleteIdleGuests(manager, before));
  } finally {
    logger.info(
      done,
      `Games removed: ${done.games}.${idleGuests ? ` Idle guests deleted: ${done.guests}.` : ''}`,
    );
    archive?.close();
  }
}

export async function prune(options: PruneOptions): Promise<void> {
  const date = readDate(options.endedBefore);
  // As when a script's variable is not set.
  if (options.archive === '')
    throw new UserError('--archive needs the name of a file, so nothing was removed');
  const settings = new Settings(process.env);
  const work = async ({ source: { manager } }: Database): Promise<void> => {
    const [{ now }] = await manager.query<{ now: Date }[]>('SELECT now()');
    const before = pastDate(date, now);
    // Running instances may have seen a guest, and not yet said so. None runs beside us on the embedded database.
    if (options.idleGuests && settings.databaseUrl) await sleep(msUntilStored(before, now));
    const planned = {
      games: await countOldGames(manager, before),
      guests: options.idleGuests ? await countIdleGuests(manager, before) : 0,
    };
    if (!options.dryRun) return carryOut(manager, planned, before, options);
    if (options.archive !== undefined) await Archive.check(options.archive);
    console.log(describePlan(planned, before, options));
  };
  await withDatabase(settings, work);
}
