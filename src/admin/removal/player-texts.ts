// Finds and erases what one player wrote in games. A rematch inherits its metadata, so a player's text can be in a game
// that they never saw. Each rematch therefore names the author, in `setup.metadataBy`.
import type { EntityManager } from 'typeorm';
import { clearEventMetadata } from '../../events/event-metadata';
import { metadataAuthorOf } from '../../games/game';
import { GameEntity } from '../../games/game.entities';
import { KEYS, storeListings } from '../../games/lists/listings';
import { waitForConcurrentJoins } from '../../players/players.repository';

const REMATCHES_WITH_TEXT = `SELECT id FROM games WHERE rematch_of IS NOT NULL AND setup ->> 'metadataBy' = $1::text`;

const GAMES_TO_ERASE = `
  WITH found AS MATERIALIZED (
    ${REMATCHES_WITH_TEXT}
    UNION SELECT game_id FROM listings WHERE key = $2
    UNION SELECT game_id FROM memberships WHERE player_id = $1::uuid AND status IN ('waiting', 'active')
  ) SELECT id FROM found WHERE $3::uuid IS NULL OR id > $3 ORDER BY id LIMIT $4`;

const HAS_OTHER_PLAYER = `SELECT FROM moves WHERE game_id = $1 AND entry ->> 'playerId' <> $2 LIMIT 1`;

const queryIds = async (manager: EntityManager, sql: string, values: unknown[]): Promise<string[]> =>
  (await manager.query<{ id: string }[]>(sql, values)).map(({ id }) => id);

/**
 * A page of the games that a player created or imported, is live in, or wrote the metadata of. It misses none that
 * they are creating or joining just now.
 */
export async function listGamesToErase(
  manager: EntityManager,
  playerId: string,
  afterId: string | null,
  count: number,
): Promise<string[]> {
  await waitForConcurrentJoins(manager, playerId);
  return queryIds(manager, GAMES_TO_ERASE, [playerId, KEYS.creator(playerId), afterId, count]);
}

/** Whether another person ever took a seat, even one that they gave up again. */
export const hasOtherPlayer = async (
  manager: EntityManager,
  gameId: string,
  playerId: string,
): Promise<boolean> => (await manager.query<unknown[]>(HAS_OTHER_PLAYER, [gameId, playerId])).length > 0;

/** A write that read the game before this, and would copy its metadata somewhere, loses its race and reads it again. */
function clearMetadata(manager: EntityManager, id: string, authorId: string): Promise<void> {
  return manager.transaction(async (transaction) => {
    const game = await transaction.findOne(GameEntity, {
      where: { id },
      lock: { mode: 'for_no_key_update' },
    });
    if (!game || metadataAuthorOf(game) !== authorId) return;
    const { metadata: _metadata, metadataBy: _metadataBy, ...setup } = game.setup;
    await transaction.update(GameEntity, { id }, { setup });
    await storeListings(transaction, { ...game, setup });
    await clearEventMetadata(transaction, [id]);
  });
}

/**
 * Clears the metadata that a player wrote in a game, and in its rematches. Those are looked up only after the game is
 * cleared, so they include one that was offered a moment ago.
 */
export async function clearMetadataFrom(
  manager: EntityManager,
  gameId: string,
  authorId: string,
): Promise<void> {
  const pending = [gameId];
  for (const id of pending) {
    await clearMetadata(manager, id, authorId);
    pending.push(...(await queryIds(manager, `${REMATCHES_WITH_TEXT} AND rematch_of = $2`, [authorId, id])));
  }
}
