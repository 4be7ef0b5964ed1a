import { type EntityManager, In } from 'typeorm';
import type { CreationCursor } from '../../platform/http/page';
import { BlockEntity } from '../../players/blocks/block.entity';
import { nameColumns } from '../../players/name-search';
import { PlayerEntity } from '../../players/player.entity';
import { TokenEntity } from '../../players/auth/token.entity';

const GUESTS_AT_ONCE = 500;

/** A game that ended before the date does not count, since the same run removes it. So a dry run counts rightly. */
const IS_IDLE = `
  created_at < $1 AND (seen_at IS NULL OR seen_at < $1) AND name IS NOT NULL AND external_id IS NULL
  AND NOT EXISTS (SELECT FROM presence WHERE id = players.id AND seen_at >= $1)
  AND NOT EXISTS (SELECT FROM standings WHERE player_id = players.id AND rated_games > 0)
  AND NOT EXISTS (
    SELECT FROM memberships m LEFT JOIN endings e USING (game_id)
    WHERE player_id = players.id AND (e.ended_at IS NULL OR e.ended_at >= $1))`;

/** It skips a guest who is taking a seat just now, because that transaction holds a share lock on their row. */
const LOCK_NEXT = `
  SELECT id, created_at AS "createdAt" FROM players WHERE ${IS_IDLE} AND (created_at, id) > ($2, $3)
  ORDER BY created_at, id LIMIT ${GUESTS_AT_ONCE} FOR UPDATE SKIP LOCKED`;

const STILL_IDLE = `SELECT id FROM players WHERE ${IS_IDLE} AND id = ANY ($2)`;

const START = ['-infinity', '00000000-0000-0000-0000-000000000000'];

export async function countIdleGuests(manager: EntityManager, before: Date): Promise<number> {
  const sql = `SELECT count(*)::integer FROM players WHERE ${IS_IDLE}`;
  const [{ count }] = await manager.query<{ count: number }[]>(sql, [before]);
  return count;
}

/** Deletes guests as the API deletes a player, so the row stays with no name. It yields how many each batch deleted. */
export async function* deleteIdleGuests(manager: EntityManager, before: Date): AsyncGenerator<number> {
  let last: CreationCursor | undefined;
  do {
    yield await manager.transaction(async (transaction) => {
      const after = last ? [last.createdAt, last.id] : START;
      const locked = await transaction.query<CreationCursor[]>(LOCK_NEXT, [before, ...after]);
      last = locked.at(GUESTS_AT_ONCE - 1);
      // A second statement, so that it sees a seat or a visit from just before the lock.
      const idle = await transaction.query<{ id: string }[]>(STILL_IDLE, [
        before,
        locked.map(({ id }) => id),
      ]);
      const ids = In(idle.map(({ id }) => id));
      await transaction.update(PlayerEntity, { id: ids }, nameColumns(null));
      for (const entity of [TokenEntity, BlockEntity]) await transaction.delete(entity, { playerId: ids });
      return idle.length;
    });
  } while (last);
}
