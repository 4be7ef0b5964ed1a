import { Controller, Query, Req, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { ABOUT_A_GAME } from '../analysis/analysis.controller';
import { GameId } from '../games/games.dto';
import { ETAG_HEADER, NOT_MODIFIED, sendTagged } from '../platform/http/etag';
import { Requesting } from '../platform/routing/request';
import { Route } from '../platform/routing/route';
import type { Requester } from '../platform/scheduling/requester';
import { Scheduler } from '../platform/scheduling/scheduler';
import { text } from '../platform/schema/shorthands';
import { type ApiRequest, type Caller, Me } from '../players/caller';
import { boardSvg } from './boards/board-svg';
import { boardText } from './boards/board-text';
import { BoardPngQuery, BoardQuery, PlotReviewQuery, PNG_ANSWER, SVG_ANSWER } from './pictures.dto';
import { PicturesService } from './pictures.service';

@Controller('v1/games')
export class PicturesController {
  constructor(
    private readonly pictures: PicturesService,
    private readonly scheduler: Scheduler,
  ) {}

  @ApiTags('Boards')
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
    sendTagged(
      response,
      'image/svg+xml',
      boardSvg(await this.pictures.sceneOf(id, caller, query, requester)),
    );
  }

  @ApiTags('Boards')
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
    const scene = await this.scheduler.run(requester, () =>
      this.pictures.sceneOf(id, caller, query, requester),
    );
    const { png, tag } = await this.pictures.png(scene, query.width, request);
    sendTagged(response, 'image/png', png, tag);
  }

  @ApiTags('Boards')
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
    sendTagged(response, 'text/plain', boardText(await this.pictures.sceneOf(id, caller, query, requester)));
  }

  @ApiTags('Analysis')
  @Route('GET', ':id/review.svg', {
    ...ABOUT_A_GAME,
    id: 'plotReview',
    summary: 'See the review as a graph',
    ignoresUnknownParameters: true,
    answer: {
      description: 'Win chances over the game, with the mistakes marked.',
      schema: text(),
      mediaType: 'image/svg+xml',
    },
    errors: ['invalid-position', 'not-allowed'],
  })
  async plot(
    @GameId() id: string,
    @Me() caller: Caller | undefined,
    @Query() { invite, lang }: PlotReviewQuery,
    @Res() response: Response,
  ): Promise<void> {
    const svg = await this.pictures.plotReview(id, { caller, invite }, lang);
    response.type('image/svg+xml').send(svg);
  }
}
