import { isDeepStrictEqual } from 'node:util';
import { type DataSource, type EntityManager, In, MoreThan } from 'typeorm';
import { runToEnd } from '../engine/core/steps';
import { DEADLINE_LAG_MS, dueTime } from '../engine/referee/deadlines';
import { UptimeEntity } from '../games/deadlines/uptime.entity';
import { endTime, type Game } from '../games/game';
import { GameEntity } from '../games/game.entities';
import { EndingEntity, ListingEntity, MembershipEntity } from '../games/lists/list.entities';
import { listingsOf, storeListings } from '../games/lists/listings';
import { membershipsOf, storeMemberships } from '../games/lists/memberships';
import { readLogs } from '../games/log.repository';
import { cacheOf } from '../games/writing/game-cache';
import { causeOf } from '../platform/errors/user-error';
import { checkLog } from '../records/check-log';

const GAMES_AT_ONCE = 50;

export interface Finding {
  gameId: string;
  problem: string;
  isRepaired: boolean;
}

interface Stored {
  row: GameEntity;
  log: unknown[];
  memberships: MembershipEntity[];
  listings: ListingEntity[];
  hasEnding: boolean;
  resumedAt?: number;
  aliveAt?: number;
}

async function readBatch(snapshot: EntityManager, afterId: string | undefined): Promise<Stored[]> {
  const rows = await snapshot.find(GameEntity, {
    where: afterId ? { id: MoreThan(afterId) } : {},
    order: { id: 'ASC' },
    take: GAMES_AT_ONCE,
  });
  const ids = rows.map(({ id }) => id);
  const logs = await readLogs(snapshot, ids);
  const memberships = await snapshot.findBy(MembershipEntity, { gameId: In(ids) });
  const listings = await snapshot.findBy(ListingEntity, { gameId: In(ids) });
  const endings = await snapshot.findBy(EndingEntity, { gameId: In(ids) });
  const uptime = await snapshot.findOneBy(UptimeEntity, { id: true });
  return rows.map((row) => ({
    row,
    resumedAt: uptime?.resumedAt.getTime(),
    aliveAt: uptime?.aliveAt.getTime(),
    log: logs.get(row.id) ?? [],
    memberships: memberships.filter(({ gameId }) => gameId === row.id),
    listings: listings.filter(({ gameId }) => gameId === row.id),
    hasEnding: endings.some(({ gameId }) => gameId === row.id),
  }));
}

const areSameRows = (some: object[], others: object[]): boolean =>
  isDeepStrictEqual(new Set(some.map((row) => ({ ...row }))), new Set(others));

function differences(
  { row, memberships, listings, hasEnding, resumedAt, aliveAt = 0 }: Stored,
  truth: Game,
): string[] {
  const { wakeAt: _wakeAt, ...cache } = cacheOf(truth);
  const due = dueTime(truth.setup, truth.state, resumedAt);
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

/** False if the game moved on while it was being audited. */
const repair = (source: DataSource, row: GameEntity, truth: Game): Promise<boolean> =>
  source.transaction(async (transaction) => {
    const { affected } = await transaction.update(GameEntity, { id: row.id, seq: row.seq }, cacheOf(truth));
    if (affected !== 1) return false;
    await storeMemberships(transaction, truth);
    if (!endTime(truth)) await transaction.delete(EndingEntity, { gameId: row.id });
    // Read again under the lock, in case its metadata was erased in the meantime.
    const { setup } = await transaction.findOneByOrFail(GameEntity, { id: row.id });
    await storeListings(transaction, { ...truth, setup });
    return true;
  });

async function auditGame(source: DataSource, stored: Stored, shouldRepair: boolean): Promise<Finding | null> {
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
  return { gameId: row.id, problem, isRepaired: shouldRepair && (await repair(source, row, truth)) };
}

/** Yields a finding or null for every game. Each batch is one snapshot, so games may be played meanwhile. */
export async function* auditGames(source: DataSource, shouldRepair: boolean): AsyncGenerator<Finding | null> {
  for (let afterId: string | undefined; ;) {
    const batch = await source.transaction('REPEATABLE READ', (snapshot) => readBatch(snapshot, afterId));
    if (batch.length === 0) return;
    for (const stored of batch) yield await auditGame(source, stored, shouldRepair);
    afterId = batch[batch.length - 1].row.id;
  }
}
