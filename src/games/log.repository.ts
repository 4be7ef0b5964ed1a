import { Injectable } from '@nestjs/common';
import { Between, DataSource, type EntityManager } from 'typeorm';
import type { Entry } from '../engine/referee/entry';
import { lookupBatcher } from '../platform/database/batcher';
import type { Game } from './game';
import { MoveEntity } from './game.entities';

/** A longer read gets a statement of its own, so that it does not slow down a batch. */
export const MAX_BATCHED_ENTRIES = 100;

/** The columns of `games` that make a `Game`. */
export const GAME_COLUMNS = `
  id, created_by AS "createdBy", visibility, setup, seed, invite_code AS "inviteCode",
    watch_code AS "watchCode", queue, rematch_of AS "rematchOf", rematch_id AS "rematchId",
    rating_changes AS "ratingChanges", aborted_because AS "abortedBecause", state`;

const GAMES = `SELECT ${GAME_COLUMNS} FROM games WHERE id = ANY ($1)`;

const RANGES = `
  SELECT range, (
    SELECT json_agg(entry ORDER BY seq) FROM moves
    WHERE game_id = split_part(range, ' ', 1)::uuid
      AND seq > split_part(range, ' ', 2)::integer AND seq <= split_part(range, ' ', 3)::integer
  ) AS entries
  FROM unnest($1::text[]) AS range`;

export async function readEntries(
  manager: EntityManager,
  gameId: string,
  afterSeq: number,
  lastSeq: number,
): Promise<Entry[]> {
  const rows = await manager
    .createQueryBuilder(MoveEntity, 'move')
    .select('move.entry', 'entry')
    .where({ gameId, seq: Between(afterSeq + 1, lastSeq) })
    .orderBy('move.seq')
    .getRawMany<{ entry: Entry }>();
  return rows.map((row) => row.entry);
}

const LOGS =
  'SELECT game_id AS id, json_agg(entry ORDER BY seq) AS log FROM moves WHERE game_id = ANY ($1) GROUP BY game_id';

/** Whole logs, by game. A game with no entry is left out. */
export async function readLogs(manager: EntityManager, gameIds: string[]): Promise<Map<string, Entry[]>> {
  const rows = await manager.query<{ id: string; log: Entry[] }[]>(LOGS, [gameIds]);
  return new Map(rows.map(({ id, log }) => [id, log]));
}

/** The most frequent reads. Concurrent calls share one statement. */
@Injectable()
export class LogRepository {
  private readonly games = lookupBatcher(
    (ids) => this.source.query<Game[]>(GAMES, [ids]),
    (game) => game.id,
  );
  private readonly ranges = lookupBatcher(
    (ranges) => this.source.query<{ range: string; entries: Entry[] | null }[]>(RANGES, [ranges]),
    (row) => row.range,
  );

  constructor(private readonly source: DataSource) {}

  findGame(id: string): Promise<Game | undefined> {
    return this.games.call(id);
  }

  async entries(gameId: string, afterSeq: number, lastSeq: number): Promise<Entry[]> {
    if (lastSeq <= afterSeq) return [];
    if (lastSeq - afterSeq <= MAX_BATCHED_ENTRIES) {
      return (await this.ranges.call(`${gameId} ${afterSeq} ${lastSeq}`))?.entries ?? [];
    }
    return readEntries(this.source.manager, gameId, afterSeq, lastSeq);
  }
}
