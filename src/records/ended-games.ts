import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Batcher } from '../platform/database/batcher';
import type { Update } from '../games/game';
import { closeEndingsBefore } from '../games/lists/endings';
import { type EndingCursor, type EndingWindow, findEndings } from './endings-query';
import type { GameFilter } from '../games/lists/game-filter';
import { GameListsRepository } from '../games/lists/game-lists.repository';
import { ENDED_STAGES } from '../games/lists/list.entities';
import { GAMES_AT_ONCE, listWithLogs, withLogs } from './with-logs';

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
