import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { CreationPlace } from '../../platform/http/page';
import { GameEntity } from '../games/game.entity';
import { OPERATOR_ID } from '../players/caller';
import { type GameFilter, rangesFor } from './game-filter';
import { type Shelf, SHELVES } from './listing.entity';

/** What the index does not settle, and is checked game by game. */
function conditionsFor({
  viewerId,
  playerId,
  metadata,
  myTurn,
  joinable,
  since,
  until,
}: GameFilter): string[] {
  const listing = (audience: string, subject: string): string =>
    `(SELECT true FROM listings WHERE game_id = l.game_id AND audience = ${audience} AND subject = ${subject})`;
  return [
    since && 'l.created_at >= :since',
    until && 'l.created_at < :until',
    metadata && playerId && listing('l.audience', ':playerId'),
    myTurn && '(SELECT turn_player_id FROM games WHERE id = l.game_id) = :viewerId',
    // For a member, their own row says whether they could join.
    joinable &&
      viewerId &&
      viewerId !== OPERATOR_ID &&
      `(l.audience = :viewerId OR ${listing(':viewerId', 'l.subject')} IS NULL)`,
  ].filter((condition) => typeof condition === 'string');
}

@Injectable()
export class GameListsRepository {
  constructor(private readonly source: DataSource) {}

  listNewest(filter: GameFilter, before: CreationPlace | undefined, count: number): Promise<GameEntity[]> {
    return this.list(filter, SHELVES, 'DESC', before, count);
  }

  listEndedOldest(
    filter: GameFilter,
    after: CreationPlace | undefined,
    count: number,
  ): Promise<GameEntity[]> {
    return this.list(filter, ['finished', 'aborted'], 'ASC', after, count);
  }

  /** Takes a page's worth from each range, and the page from those. */
  private list(
    filter: GameFilter,
    among: readonly Shelf[],
    order: 'ASC' | 'DESC',
    past: CreationPlace | undefined,
    count: number,
  ): Promise<GameEntity[]> {
    const conditions = conditionsFor(filter);
    if (past) conditions.push(`(l.created_at, l.game_id) ${order === 'ASC' ? '>' : '<'} (:createdAt, :id)`);
    const page = `
      SELECT DISTINCT found.* FROM unnest(:audiences::uuid[]) AS a, unnest(:shelves::text[]) AS s,
        unnest(:rulesets::text[]) AS r, unnest(:ratings::boolean[]) AS x, LATERAL (
          SELECT created_at, game_id FROM listings l
          WHERE ${['l.audience = a AND l.subject = :subject AND l.shelf = s AND l.ruleset = r AND l.rated = x', ...conditions].join(' AND ')}
          ORDER BY 1 ${order}, 2 ${order} LIMIT :count
        ) AS found
      ORDER BY 1 ${order}, 2 ${order} LIMIT :count`;
    return this.source.manager
      .createQueryBuilder(GameEntity, 'game')
      .where(`game.id = ANY (ARRAY(SELECT game_id FROM (${page}) AS page))`, {
        ...filter,
        ...past,
        ...rangesFor(filter, among),
        count,
      })
      .orderBy({ 'game.createdAt': order, 'game.id': order })
      .getMany();
  }

  async findWaitingIn(queue: string): Promise<string | undefined> {
    return (
      await this.source.manager.findOne(GameEntity, {
        select: { id: true },
        where: { queue, status: 'waiting' },
      })
    )?.id;
  }
}
