import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { LOWEST_ID } from '../games/lists/page-query';
import { OPERATOR_ID } from '../players/caller';

export interface Pair {
  playerId: string;
  otherId: string;
  ruleset?: string;
  pool?: string;
  viewerId?: string;
}

export type Score = Record<'games' | 'ahead' | 'behind' | 'level', number>;

/** A statement reads this many games, so that the embedded database is soon free for a move. */
const GAMES_AT_ONCE = 300;

/** Nobody `plays` in an import, and a fork may begin already won. A player with several seats has the best of their places. */
const SCORE = `
  WITH page AS MATERIALIZED (
    SELECT * FROM memberships
    WHERE player_id = $1 AND status = 'finished' AND (created_at, game_id) > ($6::timestamptz, $7::uuid)
    ORDER BY created_at, game_id LIMIT ${GAMES_AT_ONCE}
  )
  SELECT count(*)::integer AS games,
    count(*) FILTER (WHERE mine < theirs)::integer AS ahead,
    count(*) FILTER (WHERE mine > theirs)::integer AS behind,
    count(*) FILTER (WHERE mine = theirs)::integer AS level,
    (SELECT json_build_array(created_at, game_id) FROM page ORDER BY created_at, game_id OFFSET ${GAMES_AT_ONCE - 1}) AS next
  FROM page me,
    LATERAL (
      SELECT visibility, setup, state -> 'seats' AS seats, state -> 'result' -> 'standings' AS standings
      FROM memberships other JOIN games ON id = game_id
      WHERE other.game_id = me.game_id AND other.player_id = $2 AND other.plays OFFSET 0
    ) AS game,
    LATERAL (
      SELECT min(place) FILTER (WHERE player = $1) AS mine, min(place) FILTER (WHERE player = $2) AS theirs
      FROM json_to_recordset(standings) AS (seat integer, place integer),
        LATERAL (SELECT (seats -> seat ->> 'playerId')::uuid AS player) AS seated
    ) AS places
  WHERE me.plays AND setup ->> 'start' IS NULL
    AND ($3::text IS NULL OR me.ruleset = $3) AND ($4::text IS NULL OR setup ->> 'pool' = $4)
    AND (visibility = 'public' OR $5::uuid = '${OPERATOR_ID}'
      OR (SELECT true FROM memberships WHERE game_id = me.game_id AND player_id = $5))`;

const finishedBy = (playerId: string): string =>
  `SELECT FROM memberships WHERE player_id = ${playerId} AND status = 'finished' ORDER BY created_at, game_id`;

/** It reads no further than the shorter of the two lists, nor than is quick. */
const HAS_PLAYED_MORE = `
  SELECT count(*) > 0 AS "hasMore"
  FROM (${finishedBy('$1')} OFFSET (SELECT count(*) FROM (${finishedBy('$2')} LIMIT 5000) AS theirs) LIMIT 1) AS mine`;

@Injectable()
export class VersusRepository {
  constructor(private readonly source: DataSource) {}

  /** How two players have done against each other, in the finished games that the viewer may see. */
  async scoreOf(pair: Pair): Promise<Score> {
    const { playerId, otherId } = pair;
    const [{ hasMore }] = await this.source.query<{ hasMore: boolean }[]>(HAS_PLAYED_MORE, [
      playerId,
      otherId,
    ]);
    if (!hasMore) return this.count(pair);
    const { games, ahead, behind, level } = await this.count({
      ...pair,
      playerId: otherId,
      otherId: playerId,
    });
    return { games, ahead: behind, behind: ahead, level };
  }

  /** It reads every finished game of the first player, who should thus be the one with fewer. */
  private async count({ playerId, otherId, ruleset, pool, viewerId }: Pair): Promise<Score> {
    const score: Score = { games: 0, ahead: 0, behind: 0, level: 0 };
    for (let after: string[] | null = ['-infinity', LOWEST_ID]; after;) {
      const values: unknown[] = [playerId, otherId, ruleset, pool, viewerId, ...after];
      const [page] = await this.source.query<(Score & { next: string[] | null })[]>(SCORE, values);
      for (const name of Object.keys(score) as (keyof Score)[]) score[name] += page[name];
      after = page.next;
    }
    return score;
  }
}
