import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { Game, Update } from '../games/game';
import type { GameEntity } from '../games/game.entities';
import { closeEndingsBefore } from '../games/lists/endings';
import { type GameFilter, searchesFor } from '../games/lists/game-filter';
import { GameListsRepository } from '../games/lists/game-lists.repository';
import { ENDED_STAGES, EndingEntity } from '../games/lists/list.entities';
import { type Bind, LOWEST_ID, newBindings } from '../games/lists/page-query';
import { readLogs } from '../games/log.repository';
import { Batcher } from '../platform/database/batcher';
import type { CreationCursor } from '../platform/http/page';

// Reads many games with their logs in constant memory, for exports. No transaction is held between two reads.

export const GAMES_AT_ONCE = 200;
/** A longer game is read alone. */
const ENTRIES_AT_ONCE = 2000;

/** It yields at least once, even for no games, so that an export gives up its slot between any two pages. */
async function* withLogs(manager: EntityManager, games: Game[]): AsyncGenerator<Update[]> {
  do {
    let entries = 0;
    const count = games.findIndex(({ state }) => (entries += state.seq) > ENTRIES_AT_ONCE);
    const batch = games.splice(0, count === -1 ? games.length : Math.max(1, count));
    const logs = await readLogs(
      manager,
      batch.map(({ id }) => id),
    );
    // Since its row was read, a game may have been played on, or been removed with its log.
    yield batch
      .map((game) => ({ game, moves: logs.get(game.id)?.slice(0, game.state.seq) ?? [] }))
      .filter(({ game, moves }) => moves.length === game.state.seq);
  } while (games.length > 0);
}

/** The same for every page of a list that is in order of creation. */
export async function* listWithLogs(
  manager: EntityManager,
  list: (after: CreationCursor | undefined, count: number) => Promise<GameEntity[]>,
): AsyncGenerator<Update[]> {
  let after: CreationCursor | undefined;
  do {
    const games = await list(after, GAMES_AT_ONCE);
    after = games.at(GAMES_AT_ONCE - 1);
    yield* withLogs(manager, games);
  } while (after);
}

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
function findEndings(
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

/** Ended games with their logs, a few at a time. */
@Injectable()
export class EndedGames {
  /** One at a time, for all who have asked, so that waiting exports take one connection between them. */
  private readonly closings = new Batcher(async (times: number[]) => {
    await closeEndingsBefore(this.source, new Date(Math.max(...times)));
    return times;
  }, 1);

  constructor(
    private readonly source: DataSource,
    private readonly lists: GameListsRepository,
  ) {}

  /** In order of creation. */
  read(filter: GameFilter): AsyncGenerator<Update[]> {
    return listWithLogs(this.source.manager, (after, count) =>
      this.lists.listOldest(filter, ENDED_STAGES, after, count),
    );
  }

  /** Makes sure that no game joins the window later, and then gives its games in order of ending. */
  async openWindow(filter: GameFilter, window: EndingWindow): Promise<AsyncGenerator<Update[]>> {
    await this.closings.call(window.until.getTime());
    return this.readWindow(filter, window);
  }

  private async *readWindow(filter: GameFilter, window: EndingWindow): AsyncGenerator<Update[]> {
    const { manager } = this.source;
    let after: EndingCursor | undefined;
    do {
      const endings = await findEndings(manager, { filter, window, after, count: GAMES_AT_ONCE });
      after = endings.at(GAMES_AT_ONCE - 1);
      const ids = endings.filter(({ isMatch }) => isMatch).map(({ gameId }) => gameId);
      yield* withLogs(manager, await this.lists.findInOrder(ids));
    } while (after);
  }
}
