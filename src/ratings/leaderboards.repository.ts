import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Tally } from '../players/ratings/rating';
import { IS_ESTABLISHED, NO_POOL } from '../players/ratings/rating.entity';

export interface Leaderboard {
  ruleset: string;
  pool?: string;
  provisional?: boolean;
  isBot?: boolean;
}

/** A place in a leaderboard's order. The rating is text, so that it loses no digit. */
export interface Place {
  rating: string;
  id: string;
}

/** The last row before a page: its `rank`, and its `position`, which is how many rows come before the page. */
export interface LeaderCursor extends Place {
  rank: number;
  position: number;
}

export type LeaderRow = Tally & { id: string; name: string; isBot: boolean };

/**
 * The rows of one leaderboard, whose pool and ruleset are $1 and $2. Each test on the player names the few that it is
 * about, which have an index of their own. So ranks are counted without reading every player.
 */
function rowsOf({ provisional, isBot }: Leaderboard): string {
  const not = (isNegated: boolean): string => (isNegated ? 'NOT' : '');
  return [
    'standings s WHERE pool = $1 AND ruleset = $2 AND rated_games > 0',
    'NOT EXISTS (SELECT FROM players WHERE id = player_id AND (name IS NULL OR banned))',
    isBot !== undefined && `${not(!isBot)} EXISTS (SELECT FROM players WHERE id = player_id AND is_bot)`,
    provisional !== undefined && `${not(provisional)} (${IS_ESTABLISHED})`,
  ]
    .filter(Boolean)
    .join(' AND ');
}

const PLACE = 'rating::text AS rating, player_id AS id';

@Injectable()
export class LeaderboardsRepository {
  constructor(private readonly source: DataSource) {}

  listBelow(board: Leaderboard, place: Place | undefined, count: number): Promise<LeaderRow[]> {
    const sql = `
      SELECT id, name, is_bot AS "isBot", to_json(rating) AS rating, to_json(mu) AS mu, to_json(sigma) AS sigma,
        rated_games AS "ratedGames", opponents
      FROM (
        SELECT * FROM ${rowsOf(board)} AND ($3::numeric IS NULL OR (rating, player_id) < ($3, $4::uuid))
        ORDER BY rating DESC, player_id DESC LIMIT $5
      ) AS s JOIN players ON id = player_id ORDER BY s.rating DESC, id DESC`;
    return this.query(board, sql, place?.rating, place?.id, count);
  }

  async findPlace(board: Leaderboard, playerId: string): Promise<Place | undefined> {
    return (
      await this.query<Place>(board, `SELECT ${PLACE} FROM ${rowsOf(board)} AND player_id = $3`, playerId)
    )[0];
  }

  /** The cursor of the page that has `count` rows above a place. There is none if that page is the first. */
  async cursorAbove(
    board: Leaderboard,
    { rating, id }: Place,
    count: number,
  ): Promise<LeaderCursor | undefined> {
    const above = `
      SELECT ${PLACE} FROM ${rowsOf(board)} AND (s.rating, player_id) > ($3, $4::uuid)
      ORDER BY s.rating, player_id OFFSET $5 LIMIT 1`;
    const [last] = await this.query<Place>(board, above, rating, id, count);
    if (!last) return undefined;
    const counts = `
      SELECT count(*)::integer AS position, 1 + count(*) FILTER (WHERE rating > $3)::integer AS rank
      FROM ${rowsOf(board)} AND (rating, player_id) >= ($3, $4::uuid)`;
    const [ranking] = await this.query<Omit<LeaderCursor, keyof Place>>(board, counts, last.rating, last.id);
    return { ...last, ...ranking };
  }

  private query<Row>(
    { pool = NO_POOL, ruleset }: Leaderboard,
    sql: string,
    ...values: unknown[]
  ): Promise<Row[]> {
    return this.source.query(sql, [pool, ruleset, ...values]);
  }
}
