import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, In, MoreThan } from 'typeorm';
import type { Downtime } from '../engine/referee/deadlines';
import { downtimeIn, UptimeEntity } from '../games/deadlines/uptime.entity';
import { endTime, type Game } from '../games/game';
import { GameEntity } from '../games/game.entities';
import { storeEnding } from '../games/lists/endings';
import { EndingEntity, ListingEntity, MembershipEntity } from '../games/lists/list.entities';
import { storeLists } from '../games/lists/update-lists';
import { readLogs } from '../games/log.repository';
import { cacheOf } from '../games/writing/game-cache';

const GAMES_AT_ONCE = 50;

export interface StoredGame {
  row: GameEntity;
  log: unknown[];
  memberships: MembershipEntity[];
  listings: ListingEntity[];
  hasEnding: boolean;
  downtime: Downtime;
  aliveAt?: number;
}

async function readBatch(snapshot: EntityManager, afterId: string | undefined): Promise<StoredGame[]> {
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
    downtime: downtimeIn(uptime),
    aliveAt: uptime?.aliveAt.getTime(),
    log: logs.get(row.id) ?? [],
    memberships: memberships.filter(({ gameId }) => gameId === row.id),
    listings: listings.filter(({ gameId }) => gameId === row.id),
    hasEnding: endings.some(({ gameId }) => gameId === row.id),
  }));
}

@Injectable()
export class AuditRepository {
  constructor(private readonly source: DataSource) {}

  countGames(): Promise<number> {
    return this.source.manager.count(GameEntity);
  }

  /** The next games in order of id. They are one snapshot, so games may be played meanwhile. */
  listAfter(id: string | undefined): Promise<StoredGame[]> {
    return this.source.transaction('REPEATABLE READ', (snapshot) => readBatch(snapshot, id));
  }

  /** False if the game moved on while it was being audited. */
  repair(row: GameEntity, truth: Game): Promise<boolean> {
    return this.source.transaction(async (transaction) => {
      const { affected } = await transaction.update(GameEntity, { id: row.id, seq: row.seq }, cacheOf(truth));
      if (affected !== 1) return false;
      if (endTime(truth)) await storeEnding(transaction, truth);
      else await transaction.delete(EndingEntity, { gameId: row.id });
      // Read again under the lock, in case its metadata was erased in the meantime.
      const { setup } = await transaction.findOneByOrFail(GameEntity, { id: row.id });
      await storeLists(transaction, { ...truth, setup });
      return true;
    });
  }
}
