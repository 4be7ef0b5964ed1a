import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Stage } from '../games/lists/list.entities';
import { KEYS } from '../games/lists/listings';

export interface Count {
  /** The day on which these were created, counting from `firstDay` as 0. It is null for all that came before. */
  day: number | null;
  count: number;
}

export interface GameCount extends Count {
  ruleset: string;
  stage: Stage;
}

const DAY = `CASE WHEN created_at >= $1 THEN date_part('day', created_at - $1)::integer END AS day`;

const PLAYERS = `SELECT ${DAY}, count(*)::integer FROM players WHERE name IS NOT NULL GROUP BY day`;

/** The index of `listings` has all these columns, and is far smaller than `games`. */
const GAMES = `
  SELECT ruleset, stage, ${DAY}, count(*)::integer FROM listings WHERE key = '${KEYS.all}' GROUP BY ruleset, stage, day`;

/** Counts what is stored. It reads every player and game, so keep the answers for a while. */
@Injectable()
export class StatsRepository {
  constructor(private readonly source: DataSource) {}

  countPlayers(firstDay: Date): Promise<Count[]> {
    return this.source.query(PLAYERS, [firstDay]);
  }

  countGames(firstDay: Date): Promise<GameCount[]> {
    return this.source.query(GAMES, [firstDay]);
  }
}
