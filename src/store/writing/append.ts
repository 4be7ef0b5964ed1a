import type { EntityManager } from 'typeorm';
import { playersOf } from '../../engine/referee/state';
import type { Settings } from '../../platform/settings/settings';
import { cacheOf } from '../games/game-cache';
import { reminderTime } from '../games/reminder-time';
import type { Someone } from '../players/caller';
import type { Change } from './change';

/** What the statement says of a change that it stored. */
export interface Appended {
  version: string;
  players?: Someone[];
}

/** It is a function, which a migration defines, because Postgres then plans it once a connection, and that works through a pooler. */
export const APPEND = 'SELECT * FROM append_changes($1, $2, $3)';

/**
 * The one statement that writes to the log. Each game moves on only if nobody moved it first, the request's key is
 * unused, and what the change assumes still holds; its entries and key are stored only then. With `lockTimeout`, it
 * fails rather than wait longer for a row. For each change, gives undefined if it was not stored.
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
      namesOf: game.setup.imported ? undefined : playersOf(game.state),
      ...cacheOf(game, reminderTime(game, null, settings)),
    }))
    // Instances that lock rows in the same order do not deadlock.
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  const stored = await manager.query<{ index: number; version: string; names: (string | null)[] }[]>(APPEND, [
    JSON.stringify(rows),

    now,
    lockTimeout,
  ]);
  const results = new Array<Appended | undefined>(changes.length);
  for (const { index, version, names } of stored) {
    const { setup, state } = changes[index].game;
    results[index] = {
      version,
      players: setup.imported ? undefined : playersOf(state).map((id, place) => ({ id, name: names[place] })),
    };
  }
  return results;
}
