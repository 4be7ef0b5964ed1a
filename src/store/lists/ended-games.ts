import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { CreationCursor } from '../../platform/http/page';
import type { Game, Update } from '../games/game';
import { readLogs } from '../games/log.repository';
import type { GameFilter } from './game-filter';
import { GameListsRepository } from './game-lists.repository';

const GAMES_AT_ONCE = 200;
/** A longer game is read alone. */
const ENTRIES_AT_ONCE = 2000;

function* inBatches(games: Game[]): Generator<Game[]> {
  while (games.length > 0) {
    let entries = 0;
    const count = games.findIndex(({ state }) => (entries += state.seq) > ENTRIES_AT_ONCE);
    yield games.splice(0, count === -1 ? games.length : Math.max(1, count));
  }
}

@Injectable()
export class EndedGames {
  constructor(
    private readonly source: DataSource,
    private readonly lists: GameListsRepository,
  ) {}

  /** With their logs, oldest first, a few at a time. They never change, so no transaction is held in between. */
  async *read(filter: GameFilter): AsyncGenerator<Update[]> {
    let after: CreationCursor | undefined;
    do {
      const games = await this.lists.listEndedOldest(filter, after, GAMES_AT_ONCE);
      after = games.at(GAMES_AT_ONCE - 1);
      for (const batch of inBatches(games)) {
        const logs = await readLogs(
          this.source.manager,
          batch.map(({ id }) => id),
        );
        // An ended game with no log was removed after it was listed.
        yield batch
          .map((game) => ({ game, moves: logs.get(game.id) ?? [] }))
          .filter(({ moves }) => moves.length > 0);
      }
    } while (after);
  }
}
