import { Controller, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type Page, PageQuery } from '../../platform/http/page';
import { IdParam } from '../../platform/routing/path.params';
import { Requesting } from '../../platform/routing/request';
import { Route } from '../../platform/routing/route';
import type { Requester } from '../../platform/scheduling/requester';
import { type Caller, Me } from '../caller';
import { blockPageSchema, BlocksService, type BlockView } from './blocks.service';

const BlockedId = (): ParameterDecorator => IdParam("The other player's id.", 'playerId');

@ApiTags('Players')
@Controller('v1/players/me/blocks')
export class BlocksController {
  constructor(private readonly blocks: BlocksService) {}

  @Route('GET', '', {
    id: 'listBlocks',
    summary: 'List the players that I block, newest first',
    auth: 'required',
    answer: { description: 'A page of players.', schema: blockPageSchema },
  })
  list(@Me() caller: Caller, @Query() query: PageQuery): Promise<Page<BlockView>> {
    return this.blocks.list(caller, query);
  }

  @Route('PUT', ':playerId', {
    id: 'blockPlayer',
    summary: 'Block a player',
    description:
      'Declines their open invitations and rematch offers, refuses later ones, and keeps them out of the open seats of games that I create. Games under way go on, and matchmaking is not affected.',
    auth: 'required',
    isQuick: true,
    answer: { status: 204, description: 'Blocked, now or already.' },
  })
  block(
    @Me() caller: Caller,
    @BlockedId() playerId: string,
    @Requesting() requester: Requester,
  ): Promise<void> {
    return this.blocks.block(caller, playerId, requester);
  }

  @Route('DELETE', ':playerId', {
    id: 'unblockPlayer',
    summary: 'Stop blocking a player',
    auth: 'required',
    answer: { status: 204, description: 'Not blocked.' },
  })
  unblock(@Me() caller: Caller, @BlockedId() playerId: string): Promise<void> {
    return this.blocks.unblock(caller, playerId);
  }
}
