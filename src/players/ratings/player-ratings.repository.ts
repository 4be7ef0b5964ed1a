import { Injectable } from '@nestjs/common';
import { DataSource, In } from 'typeorm';
import { NO_POOL, RatingEntity } from './rating.entity';

/** Reads players' stats and ratings, for their profiles. src/ratings changes them. */
@Injectable()
export class PlayerRatingsRepository {
  constructor(private readonly source: DataSource) {}

  findFor(playerIds: string[], pool = NO_POOL): Promise<RatingEntity[]> {
    return this.source.manager.findBy(RatingEntity, { playerId: In(playerIds), pool });
  }

  /** The pools in which a player has a standing, `NO_POOL` included. */
  async listPools(playerId: string): Promise<string[]> {
    const sql = 'SELECT DISTINCT pool FROM standings WHERE player_id = $1 ORDER BY pool';
    return (await this.source.query<{ pool: string }[]>(sql, [playerId])).map(({ pool }) => pool);
  }
}
