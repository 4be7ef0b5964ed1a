import type { EntityManager } from 'typeorm';
import { EndingEntity } from '../games/lists/ending.entities';
import { type GameFilter, searchesFor } from '../games/lists/game-filter';
import { ENDED_STAGES } from '../games/lists/list.entities';
import { type Bind, LOWEST_ID, newBindings } from '../games/lists/page-query';

/** From `since`, and up to but without `until`. */
export interface EndingWindow {
  since?: Date;
  until: Date;
}

export type EndingCursor = Pick<EndingEntity, 'endedAt' | 'gameId'>;

interface EndingsRequest {
  filter: GameFilter;
  window: EndingWindow;
  after: EndingCursor | undefined;
  count: number;
}

/** Whether one of the filter's searches would find the game of the row `ending`. */
function matchCondition(filter: GameFilter, bind: Bind): string {
  const { ruleset, rated, since, until } = filter;
  const shared = [
    'game_id = ending.game_id',
    ruleset && `ruleset = ${bind(ruleset)}`,
    rated !== undefined && `rated = ${bind(rated)}`,
    since && `created_at >= ${bind(since)}`,
    until && `created_at < ${bind(until)}`,
  ].filter(Boolean);
  // `OFFSET 0` keeps Postgres to the game's own few rows. It might otherwise read all the games under a key.
  const searches = searchesFor(filter, ENDED_STAGES).map(
    ({ keys, visibilities, stages }) => `(
      SELECT count(*) = ${keys.length} FROM (SELECT * FROM listings WHERE ${shared.join(' AND ')} OFFSET 0) AS listing
      WHERE key = ANY (${bind(keys)}) AND visibility = ANY (${bind(visibilities)}) AND stage = ANY (${bind(stages)}))`,
  );
  return `(${searches.join(' OR ')})`;
}

/** The next endings, whether or not they match, so that a filter which few games pass still costs one short statement. */
export function findEndings(
  manager: EntityManager,
  { filter, window, after, count }: EndingsRequest,
): Promise<(EndingCursor & { isMatch: boolean })[]> {
  const { bind, parameters } = newBindings();
  const [time, id] = after ? [after.endedAt, after.gameId] : [window.since ?? '-infinity', LOWEST_ID];
  return manager
    .createQueryBuilder(EndingEntity, 'ending')
    .select('ending.gameId', 'gameId')
    .addSelect('ending.endedAt', 'endedAt')
    .addSelect(matchCondition(filter, bind), 'isMatch')
    .where(`(ending.endedAt, ending.gameId) > (${bind(time)}, ${bind(id)})`)
    .andWhere(`ending.endedAt < ${bind(window.until)}`)
    .orderBy({ 'ending.endedAt': 'ASC', 'ending.gameId': 'ASC' })
    .limit(count)
    .setParameters(parameters)
    .getRawMany();
}
