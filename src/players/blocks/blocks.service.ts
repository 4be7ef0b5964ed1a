import { Injectable } from '@nestjs/common';
import type { Static } from '@sinclair/typebox';
import { Departures } from '../../admin/removal/departures';
import { invalidParameter } from '../../platform/errors/problem';
import {
  creationCursor,
  type Page,
  pageOf,
  type PageQuery,
  pageSchema,
  readCreationCursor,
} from '../../platform/http/page';
import type { Requester } from '../../platform/scheduling/requester';
import { object, time } from '../../platform/schema/shorthands';
import type { Caller } from '../caller';
import { playerRefSchema } from '../players.dto';
import { BlocksRepository } from './blocks.repository';

const blockSchema = object({ ...playerRefSchema.properties, blockedAt: time() }, { title: 'BlockedPlayer' });
export type BlockView = Static<typeof blockSchema>;

export const blockPageSchema = pageSchema('BlockedPlayerPage', blockSchema);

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
