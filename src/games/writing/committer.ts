import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Clock } from '../../platform/clock';
import { Batcher } from '../../platform/database/batcher';
import { isConflict, isLockTimeout } from '../../platform/database/errors';
import { Settings } from '../../platform/settings/settings';
import type { Someone } from '../../players/caller';
import { arrivalTime, type Game, participantsOf } from '../game';
import { GameEntity } from '../game.entities';
import { type Change, type Consequence, LostRace, type Transition, transitionsOf } from './change';
import { cacheOf, reminderTime } from './game-cache';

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
  // A second use of one key would fail the whole statement, and not just lose its race.
  const keys = new Set<string>();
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
    .filter(({ playerId, key }) => key === undefined || keys.size < keys.add(`${playerId} ${key}`).size)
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

/** A batch does not wait longer than this for one game's row. */
const BATCH_LOCK_TIMEOUT = '50ms';

/** The whole batch failed, perhaps because of another game, so this change must be tried by itself. */
const ALONE = Symbol('try it alone');

const insertGame = (transaction: EntityManager, game: Game): Promise<unknown> =>
  transaction.insert(GameEntity, {
    ...game,
    ...cacheOf(game),
    ruleset: game.setup.ruleset,
    createdAt: new Date(arrivalTime(game.setup)),
  });

/** Stores changes. Plain moves share one statement; a change with consequences gets a transaction of its own. */
@Injectable()
export class Committer {
  /** One batch at a time, since none waits long for a row, and larger ones cost less for each move. */
  private readonly plainMoves = new Batcher((changes: Change[]) => this.appendTogether(changes), 1);

  private consequences: Consequence[] = [];

  constructor(
    private readonly source: DataSource,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  /** Sets the consequences, in the order that they run. Most belong to features that are built on this one. */
  use(consequences: Consequence[]): void {
    this.consequences = consequences;
  }

  /** Stores a change atomically, and returns it as stored. Null means that another write came first. */
  async commit(change: Change): Promise<Change | null> {
    const transitions = transitionsOf(change);
    try {
      if (transitions.length === 0) {
        const together = await this.plainMoves.call(change);
        const [stored] =
          together === ALONE
            ? await append(this.source.manager, [change], this.settings, this.clock.date())
            : [together];
        return stored ? Object.assign(change, stored) : null;
      }
      return await this.source.transaction((transaction) =>
        this.appendWithConsequences(transaction, change, transitions),
      );
    } catch (error) {
      if (error instanceof LostRace || isConflict(error)) return null;
      throw error;
    }
  }

  async afterCommit(stored: Change): Promise<void> {
    for (const consequence of this.consequencesOf(transitionsOf(stored)))
      await consequence.afterCommit?.(stored).catch(() => {});
  }

  /** Call it in the transaction that holds the game's row. */
  async applyConsequences(
    transaction: EntityManager,
    change: Change,
    transitions: Transition[],
  ): Promise<Change> {
    for (const consequence of this.consequencesOf(transitions)) {
      const changed = await consequence.apply(transaction, change, transitions);
      if (changed) change = { ...change, game: { ...change.game, ...changed } };
    }
    return change;
  }

  /** Concurrent moves share one statement, and so one wait for the disk. */
  private async appendTogether(changes: Change[]): Promise<(Appended | undefined | typeof ALONE)[]> {
    try {
      return await append(this.source.manager, changes, this.settings, this.clock.date(), BATCH_LOCK_TIMEOUT);
    } catch (error) {
      if (isConflict(error) || isLockTimeout(error)) return changes.map(() => ALONE);
      throw error;
    }
  }

  private async appendWithConsequences(
    transaction: EntityManager,
    change: Change,
    transitions: Transition[],
  ): Promise<Change> {
    if (change.isNew) await insertGame(transaction, change.before);
    const [stored] = await append(transaction, [change], this.settings, this.clock.date());
    if (!stored) throw new LostRace();
    return this.applyConsequences(transaction, { ...change, ...stored }, transitions);
  }

  private consequencesOf(transitions: Transition[]): Consequence[] {
    return this.consequences.filter(({ on }) => on.some((transition) => transitions.includes(transition)));
  }
}
