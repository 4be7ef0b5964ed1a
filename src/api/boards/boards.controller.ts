import { Controller, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { ETAG_HEADER, NOT_MODIFIED, sendTagged } from '../../platform/http/etag';
import type { Requester } from '../../platform/scheduling/requester';
import { text } from '../../schema/shorthands';
import type { Caller } from '../../store/players/caller';
import { GameId } from '../games/game.params';
import { GamesService } from '../games/games.service';
import { Languages } from '../languages/languages';
import { Me, Requesting } from '../routing/request';
import { Route } from '../routing/route';
import { boardSvg } from './board-svg';
import { boardText } from './board-text';
import { BoardQuery } from './boards.dto';
import { Scene } from './scene';

@ApiTags('Boards')
@Controller('v1/games')
export class BoardsController {
  constructor(
    private readonly games: GamesService,
    private readonly languages: Languages,
  ) {}

  @Route('GET', ':id/board.svg', {
    id: 'getBoardSvg',
    summary: 'See the board',
    ignoresUnknownParameters: true,
    auth: 'optional',
    answer: {
      description: 'A picture, in which letters tell the seats apart.',
      schema: text(),
      mediaType: 'image/svg+xml',
      headers: ETAG_HEADER,
    },
    otherAnswers: [NOT_MODIFIED],
  })
  async svg(
    @GameId() id: string,
    @Me() caller: Caller | undefined,
    @Query() query: BoardQuery,
    @Requesting() requester: Requester,
    @Res() response: Response,
  ): Promise<void> {
    sendTagged(response, 'image/svg+xml', boardSvg(await this.sceneOf(id, caller, query, requester)));
  }

  @Route('GET', ':id/board.txt', {
    id: 'getBoardText',
    summary: 'See the board in a terminal',
    ignoresUnknownParameters: true,
    auth: 'optional',
    answer: {
      description: 'The board, the seats, and the moves that can be sent.',
      schema: text(),
      mediaType: 'text/plain',
      headers: ETAG_HEADER,
    },
    otherAnswers: [NOT_MODIFIED],
  })
  async text(
    @GameId() id: string,
    @Me() caller: Caller | undefined,
    @Query() query: BoardQuery,
    @Requesting() requester: Requester,
    @Res() response: Response,
  ): Promise<void> {
    sendTagged(response, 'text/plain', boardText(await this.sceneOf(id, caller, query, requester)));
  }

  private async sceneOf(
    id: string,
    caller: Caller | undefined,
    query: BoardQuery,
    requester: Requester,
  ): Promise<Scene> {
    const language = this.languages.find(query.lang);
    return new Scene(await this.games.read(id, caller, query, requester), language);
  }
}
