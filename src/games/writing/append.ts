import type { EntityManager } from 'typeorm';
import type { Settings } from '../../platform/settings/settings';
import { participantsOf } from '../game';
import { cacheOf } from './game-cache';
import { reminderTime } from './reminder-time';
import type { Someone } from '../../players/caller';
import type { Change } from './change';

/** What the statement returns for a change that it stored: the row's new version, and its players' names. */
export interface Appended {
  version: string;
  players?: Someone[];
}

/**
 * A migration defines this function. Postgres plans it once for each connection, which unlike a prepared statement
 * works through a pooler.
 */
export const APPEND = 'SELECT * FROM append_changes($1, $2, $3)';

/**
 * The only statement that writes to the log. It stores a change's entries, state and idempotency key only if the game
 * is still at the `seq` that was read, its metadata has not been erased since, the key is unused, and the change's
 * `assumes` still holds. The result has undefined for each change that was not stored. With `lockTimeout`, it fails
 * rather than wait longer for a row.
 */
export async function append(
  manager: EntityManager,
  changes: Change[],
  settings: Settings,
  now: Date,
  lockTimeout: string | null = null,
): Promise<(Appended | undefined)[]> {
  const rows = changes
    .map(({ before, game, moves, key, assumes }, index) => ({
      index,
      id: game.id,
      afterSeq: before.state.seq,
      moves,
      playerId: key?.playerId,
      key: key?.key,
      fingerprint: key?.fingerprint,
      version: assumes?.version,
      callerId: assumes?.caller.id,
      tokenHash: assumes?.caller.token && assumes.caller.secretHash,
      namesOf: participantsOf(game),
      // A version that still holds already shows that the metadata does.
      hasMetadata: !assumes && game.setup.metadata !== undefined,
      ...cacheOf(game, reminderTime(game, null, settings)),
    }))
    // Instances that lock rows in the same order do not deadlock.
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  const stored = await manager.query<{ index: number; version: string; names: Someone[] }[]>(APPEND, [
    JSON.stringify(rows),

    now,
    lockTimeout,
  ]);
  const results = new Array<Appended | undefined>(changes.length);
  for (const { index, version, names } of stored)
    results[index] = { version, players: changes[index].game.setup.imported ? undefined : names };
  return results;
}
