import { Controller, Query, Req, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { GameId } from '../games/games.dto';
import { GamesService } from '../games/games.service';
import { ETAG_HEADER, NOT_MODIFIED, sendTagged } from '../platform/http/etag';
import { type ApiRequest, Me, Requesting } from '../platform/routing/request';
import { Route } from '../platform/routing/route';
import type { Requester } from '../platform/scheduling/requester';
import { Scheduler } from '../platform/scheduling/scheduler';
import { text } from '../platform/schema/shorthands';
import type { Caller } from '../players/caller';
import { Languages } from '../rulesets/languages/languages';
import { boardSvg } from './boards/board-svg';
import { boardText } from './boards/board-text';
import { Scene } from './boards/scene';
import { BoardPngQuery, BoardQuery, PNG_ANSWER, SVG_ANSWER } from './pictures.dto';
import { BoardPngs } from './pictures.service';

@ApiTags('Boards')
@Controller('v1/games')
export class BoardsController {
  constructor(
    private readonly games: GamesService,
    private readonly languages: Languages,
    private readonly pngs: BoardPngs,
    private readonly scheduler: Scheduler,
  ) {}

  @Route('GET', ':id/board.svg', {
    id: 'getBoardSvg',
    summary: 'See the board',
    ignoresUnknownParameters: true,
    auth: 'optional',
    answer: SVG_ANSWER,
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

  @Route('GET', ':id/board.png', {
    id: 'getBoardPng',
    summary: 'See the board as a PNG',
    description:
      'For apps that show no SVG. To show it where no token can be sent, use `POST /v1/games/{id}/picture-links`.',
    ignoresUnknownParameters: true,
    auth: 'optional',
    cost: 'computation',
    isQuick: true,
    answer: PNG_ANSWER,
    otherAnswers: [NOT_MODIFIED],
  })
  async png(
    @GameId() id: string,
    @Me() caller: Caller | undefined,
    @Query() query: BoardPngQuery,
    @Req() request: ApiRequest,
    @Res() response: Response,
  ): Promise<void> {
    const { requester } = request;
    const scene = await this.scheduler.run(requester, () => this.sceneOf(id, caller, query, requester));
    const { png, tag } = await this.pngs.draw(scene, query.width, request);
    sendTagged(response, 'image/png', png, tag);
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
