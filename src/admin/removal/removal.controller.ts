import { Controller, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { GameId, InviteQuery } from '../../games/games.dto';
import { EnumField } from '../../platform/http/fields';
import { IdParam } from '../../platform/routing/path.params';
import { Requesting } from '../../platform/routing/request';
import { Route, type RouteSpec } from '../../platform/routing/route';
import type { Requester } from '../../platform/scheduling/requester';
import { type Caller, Me } from '../../players/caller';
import { NDJSON, NdjsonSender } from '../../records/ndjson-sender';
import { ErasureService } from './erasure.service';
import { exportLineSchema, PlayerExportService } from './player-export.service';
import { RemovalService } from './removal.service';

class DeletePlayerQuery {
  @EnumField(['keep', 'remove'], {
    description:
      "`keep`, the default, leaves the player's games in place. `remove` also removes their imports, and the games that they created in which no other person took a seat. In their other games it clears the metadata that they wrote.",
  })
  games?: 'keep' | 'remove';
}

const AN_EXPORT = {
  isQuick: true,
  cost: 'computation',
  answer: {
    description:
      'One object on each line: the profile, then tokens, blocks, rating changes and games. It holds no secret. If the export fails halfway, the connection is cut.',
    schema: exportLineSchema,
    mediaType: NDJSON,
  },
} satisfies Partial<RouteSpec>;

@Controller('v1')
export class RemovalController {
  constructor(
    private readonly erasures: ErasureService,
    private readonly removals: RemovalService,
    private readonly exports: PlayerExportService,
    private readonly ndjson: NdjsonSender,
  ) {}

  @ApiTags('Players')
  @Route('DELETE', 'players/me', {
    id: 'deleteMe',
    summary: 'Delete my player',
    description:
      'Erases the name, tokens, blocks and identity, resigns active games, leaves waiting ones and declines invitations. The logs that stay are whole, and show the player with a null name. A guest must send a token that never expires.',
    auth: 'required',
    isQuick: true,
    answer: { status: 204, description: 'Deleted.' },
  })
  deleteMe(
    @Me() caller: Caller,
    @Query() { games }: DeletePlayerQuery,
    @Requesting() requester: Requester,
  ): Promise<void> {
    return this.erasures.deleteSelf(caller, requester, games);
  }

  @ApiTags('Games')
  @Route('DELETE', 'games/:id', {
    id: 'removeImport',
    summary: 'Remove a game that I imported',
    description: 'Any other game is `not-allowed`. Forks of the import stay.',
    auth: 'required',
    isCostly: true,
    answer: { status: 204, description: 'Removed. The game is now `not-found` everywhere.' },
  })
  removeImport(@GameId() id: string, @Me() caller: Caller, @Query() { invite }: InviteQuery): Promise<void> {
    return this.removals.removeImport(id, { caller, invite });
  }

  @ApiTags('Admin')
  @Route('DELETE', 'admin/players/:id', {
    id: 'deletePlayer',
    summary: 'Erase a player',
    description:
      'Ends their part in live games, and erases their name, tokens, blocks and identity, in stored events too. It can be sent again, with `games=remove`, for a player who is already erased.',
    auth: 'operator',
    isQuick: true,
    answer: { status: 204, description: 'Erased, now or already.' },
  })
  deletePlayer(
    @IdParam("The player's id.") id: string,
    @Query() { games }: DeletePlayerQuery,
    @Requesting() requester: Requester,
  ): Promise<void> {
    return this.erasures.deleteAny(id, requester, games);
  }

  @ApiTags('Admin')
  @Route('DELETE', 'admin/games/:id', {
    id: 'removeGame',
    summary: 'Remove any game for good',
    description:
      'Aborts the game if it is live, then removes it with its log, and clears its metadata from stored events. Stats and ratings stay, and so do its forks and rematches.',
    auth: 'operator',
    isCostly: true,
    answer: { status: 204, description: 'Removed. The game is now `not-found` everywhere.' },
  })
  removeGame(@GameId() id: string): Promise<void> {
    return this.removals.removeAny(id);
  }

  @ApiTags('Players')
  @Route('GET', 'players/me/export', {
    id: 'exportMe',
    summary: 'Download all that is held on me',
    description: 'It counts as an open stream.',
    auth: 'required',
    ...AN_EXPORT,
  })
  exportMe(@Me() caller: Caller, @Res() response: Response): Promise<void> {
    return this.ndjson.send(response, this.exports.read(caller.id, caller));
  }

  @ApiTags('Admin')
  @Route('GET', 'admin/players/:id/export', {
    id: 'exportPlayer',
    summary: 'Download all that is held on a player',
    description: 'It works for a banned or erased player too, and counts as an open stream.',
    auth: 'operator',
    ...AN_EXPORT,
  })
  exportPlayer(
    @IdParam("The player's id.") id: string,
    @Me() caller: Caller,
    @Res() response: Response,
  ): Promise<void> {
    return this.ndjson.send(response, this.exports.read(id, caller));
  }
}
