import { Inject, Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Batcher } from '../../platform/database/batcher';
import { isConflict, isLockTimeout } from '../../platform/database/errors';
import { Settings } from '../../platform/settings/settings';
import { Clock } from '../../platform/clock';
import { arrivalTime, type Game } from '../game';
import { cacheOf } from './game-cache';
import { GameEntity } from '../game.entities';
import { append, type Appended } from './append';
import { type Change, type Transition, transitionsOf } from './change';
import { type Consequence, CONSEQUENCES, LostRace } from './consequence';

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

  constructor(
    private readonly source: DataSource,
    private readonly settings: Settings,
    @Inject(CONSEQUENCES) private readonly consequences: Consequence[],
    private readonly clock: Clock,
  ) {}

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
    change = { ...change, ...stored };

    for (const consequence of this.consequences) {
      if (!consequence.on.some((transition) => transitions.includes(transition))) continue;
      const changed = await consequence.apply(transaction, change, transitions);
      if (changed) change = { ...change, game: { ...change.game, ...changed } };
    }
    return change;
  }
}
