import type { EntityManager } from 'typeorm';

/** It rebuilds `data` key by key, because jsonb would change their order. */
const clearIn = (table: string): string => `
  UPDATE ${table} SET data = (
    SELECT json_object_agg(key, CASE key WHEN 'metadata' THEN '{}' ELSE value END) FROM json_each(data))
  WHERE data ->> 'gameId' = ANY ($1) AND data ->> 'metadata' <> '{}'`;

/**
 * Empties the metadata in these games' stored events. Call it in a transaction that holds the games' rows, so that they
 * get no new event, and call it last, because no event is published from then until the commit.
 */
export async function clearEventMetadata(transaction: EntityManager, gameIds: string[]): Promise<void> {
  if (gameIds.length === 0) return;
  // The publisher's lock. Without it, each of the two could hold a row of the outbox that the other waits for.
  await transaction.query('SELECT FROM event_counter FOR UPDATE');
  // In the order in which an event travels, so that none is missed even before the counter has its row.
  for (const table of ['outbox', 'events']) await transaction.query(clearIn(table), [gameIds]);
}
