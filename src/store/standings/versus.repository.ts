import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { OPERATOR_ID } from '../players/caller';

export interface Pair {
  playerId: string;
  otherId: string;
  ruleset?: string;
  pool?: string;
  viewerId?: string;
}

export type Score = Record<'games' | 'ahead' | 'behind' | 'level', number>;

/** Nobody `plays` in an import. A player with several seats has the best of their places. */
const SCORE = `
  SELECT count(*)::integer AS games, count(*) FILTER (WHERE mine < theirs)::integer AS ahead,
    count(*) FILTER (WHERE mine > theirs)::integer AS behind, count(*) FILTER (WHERE mine = theirs)::integer AS level
  FROM memberships me JOIN memberships other USING (game_id, status, plays) JOIN games ON id = game_id,
    LATERAL (SELECT state -> 'seats' AS seats, state -> 'result' -> 'standings' AS standings OFFSET 0) AS parsed,
    LATERAL (
      SELECT min(place) FILTER (WHERE player = me.player_id) AS mine, min(place) FILTER (WHERE player = other.player_id) AS theirs
      FROM json_to_recordset(standings) AS (seat integer, place integer),
        LATERAL (SELECT (seats -> seat ->> 'playerId')::uuid AS player) AS seated
    ) AS places
  WHERE me.player_id = $1 AND other.player_id = $2 AND me.status = 'finished' AND plays
    AND ($3::text IS NULL OR me.ruleset = $3) AND ($4::text IS NULL OR setup ->> 'pool' = $4)
    AND (visibility = 'public' OR $5::uuid = '${OPERATOR_ID}'
      OR (SELECT true FROM memberships WHERE game_id = id AND player_id = $5))`;

@Injectable()
export class VersusRepository {
  constructor(private readonly source: DataSource) {}

  /** How two players have done against each other, in the finished games that the viewer may see. */
  async scoreOf({ playerId, otherId, ruleset, pool, viewerId }: Pair): Promise<Score> {
    return (await this.source.query<Score[]>(SCORE, [playerId, otherId, ruleset, pool, viewerId]))[0];
  }
}
