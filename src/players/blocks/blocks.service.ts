import { Injectable } from '@nestjs/common';
import type { Static } from '@sinclair/typebox';
import { invalidParameter } from '../../platform/errors/problem';
import {
  creationCursor,
  type Page,
  pageOf,
  type PageQuery,
  pageSchema,
  readCreationCursor,
} from '../../platform/http/page';
import { Jobs } from '../../platform/jobs/jobs';
import type { Requester } from '../../platform/scheduling/requester';
import { object, time } from '../../platform/schema/shorthands';
import { type Caller, OPERATOR } from '../caller';
import { requirePlayerPermission } from '../permissions';
import { playerRefSchema } from '../players.dto';
import { lockCaller, PlayersRepository } from '../players.repository';
import { BlocksRepository } from './blocks.repository';

const blockSchema = object({ ...playerRefSchema.properties, blockedAt: time() }, { title: 'BlockedPlayer' });
export type BlockView = Static<typeof blockSchema>;

export const blockPageSchema = pageSchema('BlockedPlayerPage', blockSchema);

/** The job that follows a block. games/blocked-invitations.ts does it. */
export const DECLINE_INVITATIONS = 'decline-invitations';

export interface Block {
  playerId: string;
  blockedId: string;
}

@Injectable()
export class BlocksService {
  constructor(
    private readonly blocks: BlocksRepository,
    private readonly players: PlayersRepository,
    private readonly jobs: Jobs,
  ) {}

  async block({ id: playerId }: Caller, blockedId: string, requester: Requester): Promise<void> {
    if (blockedId === playerId)
      throw invalidParameter('playerId', 'is your own: you can block only someone else');
    // The operator's row may not exist yet, and the permission has a better answer for it.
    if (blockedId !== OPERATOR.id) await this.players.require(blockedId);
    await this.jobs.start(DECLINE_INVITATIONS, { playerId, blockedId }, requester, async (transaction) => {
      await lockCaller(transaction, playerId);
      const otherBlocks = await this.blocks.countOthers(playerId, blockedId, transaction);
      requirePlayerPermission('player.block', blockedId, otherBlocks);
      await this.blocks.add(playerId, blockedId, transaction);
    });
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
