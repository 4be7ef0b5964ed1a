import { Injectable } from '@nestjs/common';
import { Departures } from '../../admin/removal/departures';
import { invalidParameter } from '../../platform/errors/problem';
import {
  creationCursor,
  type Page,
  pageOf,
  type PageQuery,
  readCreationCursor,
} from '../../platform/http/page';
import type { Requester } from '../../platform/scheduling/requester';
import { BlocksRepository } from './blocks.repository';
import type { Caller } from '../caller';
import type { BlockView } from './blocks.schemas';

@Injectable()
export class BlocksService {
  constructor(
    private readonly blocks: BlocksRepository,
    private readonly departures: Departures,
  ) {}

  async block(caller: Caller, playerId: string, requester: Requester): Promise<void> {
    if (playerId === caller.id)
      throw invalidParameter('playerId', 'is your own: you can block only someone else');
    await this.departures.block(caller.id, playerId, requester);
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
      items: page.items.map(({ createdAt, ...player }) => ({
        ...player,
        blockedAt: createdAt.toISOString(),
      })),
    };
  }
}
