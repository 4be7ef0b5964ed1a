import { Injectable } from '@nestjs/common';
import { Any, DataSource } from 'typeorm';
import type { Update } from '../../games/game';
import { GameEntity } from '../../games/game.entities';
import { readLogs } from '../../games/log.repository';
import type { CreationCursor } from '../../platform/http/page';
import { RemovalRepository } from './removal.repository';

/** A batch is small, so that its transaction is short and its logs fit in memory. A longer game is a batch alone. */
export const GAMES_AT_ONCE = 100;
const ENTRIES_AT_ONCE = 5000;
const GUESTS_AT_ONCE = 500;

const COUNT_OLD = 'SELECT count(*)::integer FROM endings WHERE ended_at < $1';

const OLDEST = `
  SELECT id, ended_at AS "endedAt", seq FROM endings JOIN games ON id = game_id
  WHERE ended_at < $1 AND ended_at >= $2 AND status IN ('finished', 'aborted')
  ORDER BY ended_at, game_id LIMIT ${GAMES_AT_ONCE}`;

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

const COUNT_IDLE = `SELECT count(*)::integer FROM players WHERE ${IS_IDLE}`;

const START = ['-infinity', '00000000-0000-0000-0000-000000000000'];

export interface OldGame {
  id: string;
  endedAt: Date;
  seq: number;
}

@Injectable()
export class PruningRepository {
  constructor(
    private readonly source: DataSource,
    private readonly removal: RemovalRepository,
  ) {}

  async now(): Promise<Date> {
    return (await this.source.query<{ now: Date }[]>('SELECT now()'))[0].now;
  }

  async countOldGames(endedBefore: Date): Promise<number> {
    return (await this.source.query<{ count: number }[]>(COUNT_OLD, [endedBefore]))[0].count;
  }

  async countIdleGuests(before: Date): Promise<number> {
    return (await this.source.query<{ count: number }[]>(COUNT_IDLE, [before]))[0].count;
  }

  /**
   * The next batch to prune, in order of ending. `endedSince` is where the last batch ended, which saves passing over
   * the index entries of the games already removed.
   */
  async listOldGames(endedBefore: Date, endedSince?: Date): Promise<OldGame[]> {
    const games = await this.source.query<OldGame[]>(OLDEST, [endedBefore, endedSince ?? '-infinity']);
    let entries = 0;
    return games.filter(({ seq }, index) => (entries += seq) <= ENTRIES_AT_ONCE || index === 0);
  }

  /** It reads one snapshot, so a game that someone else removes is whole or left out. */
  readWithLogs(ids: string[]): Promise<Update[]> {
    return this.source.transaction('REPEATABLE READ', async (snapshot) => {
      const games = await snapshot.findBy(GameEntity, { id: Any(ids) });
      const logs = await readLogs(snapshot, ids);
      return games
        .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
        .map((game) => ({ game, moves: logs.get(game.id) ?? [] }));
    });
  }

  /** It yields how many each batch erased. */
  async *eraseIdleGuests(before: Date): AsyncGenerator<number> {
    let last: CreationCursor | undefined;
    do {
      yield await this.source.transaction(async (transaction) => {
        const after = last ? [last.createdAt, last.id] : START;
        const locked = await transaction.query<CreationCursor[]>(LOCK_NEXT, [before, ...after]);
        last = locked.at(GUESTS_AT_ONCE - 1);
        // A second statement, so that it sees a seat or a visit from just before the lock.
        const idle = await transaction.query<{ id: string }[]>(STILL_IDLE, [
          before,
          locked.map(({ id }) => id),
        ]);
        await this.removal.erasePlayers(
          transaction,
          idle.map(({ id }) => id),
        );
        return idle.length;
      });
    } while (last);
  }
}
