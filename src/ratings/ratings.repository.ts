import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { OPERATOR_ID } from '../players/caller';
import { NO_POOL } from '../players/ratings/rating.entity';
import type { RatingChangeEntity } from './rating-change.entity';

/** `gameId` is null where the viewer may not see the game, or it has been removed. */
export type HistoryRow = Omit<RatingChangeEntity, 'playerId' | 'pool' | 'ruleset' | 'gameId'> & {
  gameId: string | null;
};

export interface HistoryFilter {
  playerId: string;
  pool?: string;
  ruleset: string;
  viewerId?: string;
  beforeNumber?: number;
}

const HISTORY = `
  SELECT c.number, c.at, c.before, c.after,
    CASE WHEN g.visibility = 'public' OR $3::uuid = '${OPERATOR_ID}'
      OR (SELECT true FROM memberships WHERE game_id = g.id AND player_id = $3)
      THEN g.id END AS "gameId"
  FROM rating_changes c LEFT JOIN games g ON g.id = c.game_id
  WHERE c.player_id = $1 AND c.pool = $6 AND c.ruleset = $2 AND ($4::integer IS NULL OR c.number < $4)
  ORDER BY c.number DESC LIMIT $5`;

@Injectable()
export class RatingsRepository {
  constructor(private readonly source: DataSource) {}

  listHistory(
    { playerId, pool = NO_POOL, ruleset, viewerId, beforeNumber }: HistoryFilter,
    count: number,
  ): Promise<HistoryRow[]> {
    return this.source.query(HISTORY, [playerId, ruleset, viewerId, beforeNumber, count, pool]);
  }
}
