import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { runToEnd } from '../engine/core/steps';
import { DEADLINE_LAG_MS, dueTime } from '../engine/referee/deadlines';
import { endTime, type Game } from '../games/game';
import { listingsOf } from '../games/lists/listings';
import { membershipsOf } from '../games/lists/update-lists';
import { cacheOf } from '../games/writing/game-cache';
import { causeOf } from '../platform/errors/user-error';
import { checkLog } from '../records/check-log';
import { AuditRepository, type StoredGame } from './audit.repository';

export interface Finding {
  gameId: string;
  problem: string;
  isRepaired: boolean;
}

const areSameRows = (some: object[], others: object[]): boolean =>
  isDeepStrictEqual(new Set(some.map((row) => ({ ...row }))), new Set(others));

function differences(
  { row, memberships, listings, hasEnding, downtime, aliveAt = 0 }: StoredGame,
  truth: Game,
): string[] {
  const { wakeAt: _wakeAt, ...cache } = cacheOf(truth);
  const due = dueTime(truth.setup, truth.state, downtime);
  const fields = (Object.keys(cache) as (keyof typeof cache)[]).filter(
    (field) => !isDeepStrictEqual(row[field], cache[field]),
  );
  // The sweeper puts off a game that is due by a moment at a time, as while its solver table is built.
  const wakesInTime =
    due === null ||
    (row.wakeAt !== null && row.wakeAt.getTime() <= Math.max(due, aliveAt) + 2 * DEADLINE_LAG_MS);
  return [
    ...fields,
    ...(wakesInTime ? [] : ['wakeAt']),
    ...(areSameRows(memberships, membershipsOf(truth)) ? [] : ['memberships']),
    ...(areSameRows(listings, listingsOf(truth)) ? [] : ['listings']),
    ...(hasEnding === (endTime(truth) !== null) ? [] : ['endings']),
  ];
}

/** Replays stored games, and compares each with its cache. */
@Injectable()
export class AuditService {
  constructor(private readonly repository: AuditRepository) {}

  countGames(): Promise<number> {
    return this.repository.countGames();
  }

  /** Yields a finding or null for every game. */
  async *auditAll(shouldRepair: boolean): AsyncGenerator<Finding | null> {
    for (let afterId: string | undefined; ;) {
      const batch = await this.repository.listAfter(afterId);
      if (batch.length === 0) return;
      for (const stored of batch) yield await this.audit(stored, shouldRepair);
      afterId = batch[batch.length - 1].row.id;
    }
  }

  private async audit(stored: StoredGame, shouldRepair: boolean): Promise<Finding | null> {
    const { row, log } = stored;
    let truth: Game;
    try {
      truth = { ...row, state: runToEnd(checkLog(row.setup, row.seed, log)).state };
    } catch (error) {
      return {
        gameId: row.id,
        problem: `its log is damaged, which only a backup can mend: ${causeOf(error)}`,
        isRepaired: false,
      };
    }
    const fields = differences(stored, truth);
    if (fields.length === 0) return null;
    const problem = `its cache differs from its log in ${fields.join(', ')}`;
    return {
      gameId: row.id,
      problem,
      isRepaired: shouldRepair && (await this.repository.repair(row, truth)),
    };
  }
}
