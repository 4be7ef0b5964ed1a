import type { EntityManager } from 'typeorm';

/**
 * Waits for every open transaction that is adding this player to a game. Each holds a share lock on the player's row,
 * through the foreign key of the new membership. So after a ban or block is committed and this has returned, every game
 * that got past it can be found, and every later one sees it and is refused.
 */
export async function waitForConcurrentJoins(manager: EntityManager, playerId: string): Promise<void> {
  await manager.query('SELECT FROM players WHERE id = $1 FOR UPDATE', [playerId]);
}
