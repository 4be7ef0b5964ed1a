import { Injectable } from '@nestjs/common';
import { DataSource, In } from 'typeorm';
import { NEWCOMER, ratingOf } from './rating';
import { NO_POOL, RatingEntity } from './rating.entity';
import { ratingView } from './rating.view';

/** Reads players' stats and ratings, for their profiles. src/ratings changes them. */
@Injectable()
export class PlayerRatingsRepository {
  constructor(private readonly source: DataSource) {}

  findFor(playerIds: string[], pool = NO_POOL): Promise<RatingEntity[]> {
    return this.source.manager.findBy(RatingEntity, { playerId: In(playerIds), pool });
  }

  /** Reads these players' ratings in these pools, and gives a function that looks up their points. */
  async findPoints(
    playerIds: string[],
    pools: (string | undefined)[],
  ): Promise<(playerId: string, where: { ruleset: string; pool?: string }) => number> {
    const ratings = await this.source.manager.findBy(RatingEntity, {
      playerId: In(playerIds),
      pool: In(pools.map((pool) => pool ?? NO_POOL)),
    });
    return (playerId, { ruleset, pool = NO_POOL }) => {
      const tally = ratings.find(
        (each) => each.playerId === playerId && each.ruleset === ruleset && each.pool === pool,
      );
      return ratingView(ratingOf(tally ?? NEWCOMER)).points;
    };
  }

  /** The pools in which a player has a rating, `NO_POOL` included. */
  async listPools(playerId: string): Promise<string[]> {
    const sql = 'SELECT DISTINCT pool FROM standings WHERE player_id = $1 ORDER BY pool';
    return (await this.source.query<{ pool: string }[]>(sql, [playerId])).map(({ pool }) => pool);
  }
}
