import { Injectable } from '@nestjs/common';
import { DataSource, In } from 'typeorm';
import { OPERATOR_ID } from '../players/caller';
import type { RatingChangeEntity } from './rating-change.entity';
import type { Tally } from './standing';
import { IS_ESTABLISHED, StandingEntity } from './standing.entity';

export type LeaderRow = Tally & { id: string; name: string };

export interface LeaderFilter {
  ruleset: string;
  provisional?: boolean;
  below: { rating?: string; id?: string };
}

/** `gameId` is null where the viewer may not see the game, or it has been removed. */
export type HistoryRow = Omit<RatingChangeEntity, 'playerId' | 'ruleset' | 'gameId'> & {
  gameId: string | null;
};

export interface HistoryFilter {
  playerId: string;
  ruleset: string;
  viewerId?: string;
  beforeNumber?: number;
}

const leaders = (condition: string): string => `
  SELECT p.id, p.name, to_json(s.rating) AS rating, to_json(s.mu) AS mu, to_json(s.sigma) AS sigma,
    s.rated_games AS "ratedGames", s.opponents
  FROM standings s JOIN players p ON p.id = s.player_id
  WHERE s.ruleset = $1 AND s.rated_games > 0 AND p.name IS NOT NULL AND NOT p.banned AND ${condition}
    AND ($2::numeric IS NULL OR (s.rating, s.player_id) < ($2, $3::uuid))
  ORDER BY s.rating DESC, s.player_id DESC LIMIT $4`;

const HISTORY = `
  SELECT c.number, c.at, c.before, c.after,
    CASE WHEN g.visibility = 'public' OR $3::uuid = '${OPERATOR_ID}'
      OR (SELECT true FROM memberships WHERE game_id = g.id AND player_id = $3)
      THEN g.id END AS "gameId"
  FROM rating_changes c LEFT JOIN games g ON g.id = c.game_id
  WHERE c.player_id = $1 AND c.ruleset = $2 AND ($4::integer IS NULL OR c.number < $4)
  ORDER BY c.number DESC LIMIT $5`;

@Injectable()
export class StandingsRepository {
  constructor(private readonly source: DataSource) {}

  findFor(playerIds: string[]): Promise<StandingEntity[]> {
    return this.source.manager.findBy(StandingEntity, { playerId: In(playerIds) });
  }

  listLeaders({ ruleset, provisional, below }: LeaderFilter, count: number): Promise<LeaderRow[]> {
    const condition = provisional === undefined ? 'true' : `${provisional ? 'NOT ' : ''}(${IS_ESTABLISHED})`;
    return this.source.query(leaders(condition), [ruleset, below.rating, below.id, count]);
  }

  listHistory(
    { playerId, ruleset, viewerId, beforeNumber }: HistoryFilter,
    count: number,
  ): Promise<HistoryRow[]> {
    return this.source.query(HISTORY, [playerId, ruleset, viewerId, beforeNumber, count]);
  }
}
