import type { EntityManager } from 'typeorm';

/** A batch is small, so that its transaction is short and its logs fit in memory. A longer game is a batch alone. */
const GAMES_AT_ONCE = 100;
const ENTRIES_AT_ONCE = 5000;

const COUNT = 'SELECT count(*)::integer FROM endings WHERE ended_at < $1';

const OLDEST = `
  SELECT id, ended_at AS "endedAt", seq FROM endings JOIN games ON id = game_id
  WHERE ended_at < $1 AND ended_at >= $2 AND status IN ('finished', 'aborted')
  ORDER BY ended_at, game_id LIMIT ${GAMES_AT_ONCE}`;

export interface OldGame {
  id: string;
  endedAt: Date;
  seq: number;
}

export async function countOldGames(manager: EntityManager, endedBefore: Date): Promise<number> {
  const [{ count }] = await manager.query<{ count: number }[]>(COUNT, [endedBefore]);
  return count;
}

/**
 * The next batch to prune, in order of ending. `endedSince` is where the last batch ended, which saves passing over
 * the index entries of the games already removed.
 */
export async function listOldGames(
  manager: EntityManager,
  endedBefore: Date,
  endedSince?: Date,
): Promise<OldGame[]> {
  const games = await manager.query<OldGame[]>(OLDEST, [endedBefore, endedSince ?? '-infinity']);
  let entries = 0;
  return games.filter(({ seq }, index) => (entries += seq) <= ENTRIES_AT_ONCE || index === 0);
}
