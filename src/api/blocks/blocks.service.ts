import { Injectable } from '@nestjs/common';
import { Departures } from '../../domain/departures/departures';
import { requirePermission } from '../../domain/permissions/permissions';
import { invalidParameter } from '../../platform/errors/problem';
import {
  creationCursor,
  type Page,
  pageOf,
  type PageQuery,
  readCreationCursor,
} from '../../platform/http/page';
import { BlocksRepository } from '../../store/blocks/blocks.repository';
import type { Caller } from '../../store/players/caller';
import { PlayersRepository } from '../../store/players/players.repository';
import type { BlockView } from './blocks.schemas';

@Injectable()
export class BlocksService {
  constructor(
    private readonly blocks: BlocksRepository,
    private readonly players: PlayersRepository,
    private readonly departures: Departures,
  ) {}

  async block(caller: Caller, playerId: string): Promise<void> {
    if (playerId === caller.id)
      throw invalidParameter('playerId', 'is your own: you can block only someone else');
    requirePermission('player.block', playerId, await this.blocks.countOthers(caller.id, playerId));
    await this.players.require(playerId);
    await this.departures.block(caller.id, playerId);
  }

  unblock(caller: Caller, playerId: string): Promise<void> {
    return this.blocks.remove(caller.id, playerId);
  }

  async list(caller: Caller, { cursor, limit }: PageQuery): Promise<Page<BlockView>> {
    const page = pageOf(
      await this.blocks.listNewest(caller.id, readCreationCursor(cursor), limit + 1),
      limit,
      creationCursor,
    );
    return {
      ...page,
      items: page.items.map(({ id, name, createdAt }) => ({ id, name, blockedAt: createdAt.toISOString() })),
    };
  }
}
