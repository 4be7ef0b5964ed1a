import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Update } from '../games/game';
import { GameListsRepository } from '../games/lists/game-lists.repository';
import { STAGES } from '../games/lists/list.entities';
import { listWithLogs } from './ended-games.repository';

@Injectable()
export class OwnGames {
  constructor(
    private readonly source: DataSource,
    private readonly lists: GameListsRepository,
  ) {}

  /** What `mine=true` lists for a player, live games included, with the logs. Oldest first, and a few at a time. */
  read(playerId: string): AsyncGenerator<Update[]> {
    return listWithLogs(this.source.manager, (after, count) =>
      this.lists.listOldest({ viewerId: playerId, mine: true }, STAGES, after, count),
    );
  }
}
