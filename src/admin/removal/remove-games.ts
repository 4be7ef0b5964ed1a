// Removes whole games. Triggers allow nothing less: they refuse to delete a live game, and to delete any entry unless
// the same statement deletes its game and the rest of its log.
//
// A removal locks the rows of ended games, in order of id, and after them only the event publisher's lock. It never
// waits for a live game, whose writer may in turn be waiting for the ended game that it is a rematch of.
import type { EntityManager } from 'typeorm';
import { clearEventMetadata } from '../../events/event-metadata';

/** Locks the games, and with them those that they are rematches of, which must be unlinked. */
const LOCK = `
  SELECT id, id = ANY ($1) AS "isToGo", setup -> 'metadata' IS NOT NULL AS "hasMetadata" FROM games
  WHERE id = ANY ($1::uuid[] || ARRAY(SELECT rematch_of FROM games WHERE id = ANY ($1)))
    AND status IN ('finished', 'aborted')
  ORDER BY id FOR UPDATE`;

/** Idempotency keys stay until they expire, so that a retry is not played again. */
const REMOVE = `
  WITH unlinked AS (UPDATE games SET rematch_id = NULL WHERE id = ANY ($2) AND rematch_id = ANY ($1)),
    unlisted AS (DELETE FROM listings WHERE game_id = ANY ($1)),
    members AS (DELETE FROM memberships WHERE game_id = ANY ($1)),
    log AS (DELETE FROM moves WHERE game_id = ANY ($1))
  DELETE FROM games WHERE id = ANY ($1)`;

interface Locked {
  id: string;
  isToGo: boolean;
  hasMetadata: boolean;
}

const idsOf = (games: Locked[]): string[] => games.map(({ id }) => id);

/** Skips a game that is live or already gone, and returns how many it removed. */
export function removeGames(manager: EntityManager, gameIds: string[]): Promise<number> {
  return manager.transaction(async (transaction) => {
    const locked = await transaction.query<Locked[]>(LOCK, [gameIds]);
    const going = locked.filter(({ isToGo }) => isToGo);
    await transaction.query(REMOVE, [idsOf(going), idsOf(locked.filter(({ isToGo }) => !isToGo))]);
    await clearEventMetadata(transaction, idsOf(going.filter(({ hasMetadata }) => hasMetadata)));
    return going.length;
  });
}
