import { isDate } from 'class-validator';
import { Archive } from '../admin/removal/archive';
import { type PruningCounts, PruningService } from '../admin/removal/pruning.service';
import { UserError } from '../platform/errors/user-error';
import { timeIn } from '../platform/http/fields';
import { type Logger, LOGGER } from '../platform/logger';
import { startProgress } from './terminal';
import { withServices } from './with-database';

export interface PruneOptions {
  endedBefore: string;
  archive?: string;
  idleGuests?: boolean;
  dryRun?: boolean;
}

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
  { games, guests }: PruningCounts,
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
  pruning: PruningService,
  logger: Logger,
  archive: Archive | undefined,
  planned: PruningCounts,
  before: Date,
  options: PruneOptions,
): Promise<void> {
  const { archive: path, idleGuests } = options;
  const signal = stopSignal();
  const done: PruningCounts = { games: 0, guests: 0 };
  async function run(kind: keyof PruningCounts, batches: AsyncIterable<number>): Promise<void> {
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
    await run('games', pruning.pruneGames(before, archive));
    await run('guests', pruning.pruneGuests(before));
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
  await withServices(async (services) => {
    const { archive: path, idleGuests = false, dryRun = false } = options;
    const pruning = services.get(PruningService);
    const before = pastDate(date, await pruning.now());
    const planned = await pruning.plan(before, idleGuests);
    const archive = path ? await Archive.open(path, await pruning.firstBatch(before), dryRun) : undefined;
    if (dryRun) console.log(describePlan(planned, before, options));
    else await carryOut(pruning, services.get(LOGGER), archive, planned, before, options);
  });
}
