import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { isDate } from 'class-validator';
import type { EntityManager } from 'typeorm';
import type { Database } from '../platform/database/open-database';
import { UserError } from '../platform/errors/user-error';
import { timeIn } from '../platform/http/fields';
import { createLogger } from '../platform/logging/logger';
import { Settings } from '../platform/settings/settings';
import { countIdleGuests, deleteIdleGuests } from '../store/removal/idle-guests';
import { countOldGames } from '../store/removal/old-games';
import { startProgress } from './progress';
import { Archive } from './prune-archive';
import { pruneGames } from './prune-games';
import { requireExisting, withDatabase } from './with-database';

export interface PruneOptions {
  endedBefore: string;
  archive?: string;
  idleGuests?: boolean;
  dryRun?: boolean;
}

/** How many games and guests there are to remove, or have been removed. */
type Counts = Record<'games' | 'guests', number>;

function readDate(text: string): Date {
  const date = timeIn(text.trim());
  if (isDate(date)) return date;
  throw new UserError(
    `--ended-before ${JSON.stringify(text)} is not a date, so nothing was removed: write it as 2030-01-31 or 2030-01-31T18:00:00Z`,
  );
}

/** A mistyped year would take every game. */
async function warnIfAhead(manager: EntityManager, before: Date): Promise<void> {
  const [{ now }] = await manager.query<{ now: Date }[]>('SELECT now()');
  if (before > now)
    console.error(`Warning: ${before.toISOString()} is in the future, so this takes every ended game.`);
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
  // An empty file would not verify. One that exists is opened all the same, in case it needs mending.
  const archive =
    path !== undefined && (planned.games > 0 || existsSync(path)) ? await Archive.open(path) : undefined;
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

/** An upgrade shuts out the running release and cannot be undone, so it must not come of a dry run. */
const refuseUpgrade = (): Promise<void> =>
  Promise.reject(new UserError('The database is of an earlier release: upgrade it first, with taba migrate'));

export async function prune(options: PruneOptions): Promise<void> {
  const before = readDate(options.endedBefore);
  // As when a script's variable is not set.
  if (options.archive === '')
    throw new UserError('--archive needs the name of a file, so nothing was removed');
  if (options.archive !== undefined && !existsSync(dirname(options.archive)))
    throw new UserError(
      `Cannot use the archive ${options.archive}, so nothing was removed: its folder does not exist`,
    );
  const settings = new Settings(process.env);
  await requireExisting(settings);
  const work = async ({ source: { manager } }: Database): Promise<void> => {
    await warnIfAhead(manager, before);
    const planned = {
      games: await countOldGames(manager, before),
      guests: options.idleGuests ? await countIdleGuests(manager, before) : 0,
    };
    if (options.dryRun) console.log(describePlan(planned, before, options));
    else await carryOut(manager, planned, before, options);
  };
  await withDatabase(settings, work, refuseUpgrade);
}
