import { Injectable } from '@nestjs/common';
import { DataSource, In } from 'typeorm';
import type { CreationCursor } from '../../platform/http/page';
import { GameEntity } from '../game.entities';
import type { GameFilter } from './game-filter';
import { type Stage, STAGES } from './list.entities';
import { pageQuery, type PageRequest } from './page-query';

@Injectable()
export class GameListsRepository {
  constructor(private readonly source: DataSource) {}

  listNewest(filter: GameFilter, before: CreationCursor | undefined, count: number): Promise<GameEntity[]> {
    return this.list({ filter, stages: STAGES, order: 'DESC', cursor: before, count });
  }

  listOldest(
    filter: GameFilter,
    stages: readonly Stage[],
    after: CreationCursor | undefined,
    count: number,
  ): Promise<GameEntity[]> {
    return this.list({ filter, stages, order: 'ASC', cursor: after, count });
  }

  async findInOrder(ids: string[]): Promise<GameEntity[]> {
    const games = await this.source.manager.findBy(GameEntity, { id: In(ids) });
    return games.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  }

  private list(request: PageRequest): Promise<GameEntity[]> {
    const { sql, parameters } = pageQuery(request);
    return this.source.manager
      .createQueryBuilder(GameEntity, 'game')
      .where(`game.id = ANY (ARRAY(${sql}))`, parameters)
      .orderBy({ 'game.createdAt': request.order, 'game.id': request.order })
      .getMany();
  }
}
