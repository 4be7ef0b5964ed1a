import { Body, Controller, Query, Req, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { GameId, InviteQuery } from '../../games/games.dto';
import type { RetryKey } from '../../games/writing/idempotency-key.entity';
import { IdempotencyKey } from '../../games/writing/retry-key.param';
import { Clock } from '../../platform/clock';
import { NOT_MODIFIED, sendTagged } from '../../platform/http/etag';
import { locate, proxyPrefix } from '../../platform/http/proxies';
import { pathParameter } from '../../platform/routing/path.params';
import { created, Route } from '../../platform/routing/route';
import { Scheduler } from '../../platform/scheduling/scheduler';
import { text } from '../../platform/schema/shorthands';
import { type ApiRequest, type Caller, Me } from '../../players/caller';
import { boardSvg } from '../boards/board-svg';
import { PNG_ANSWER, SVG_ANSWER } from '../pictures.dto';
import { PicturesService } from '../pictures.service';
import {
  CreatePictureLinkDto,
  LinkedPngQuery,
  LinkedSvgQuery,
  pictureLinkSchema,
  type PictureLinkView,
} from './picture-links.dto';
import { claimedBy, LINK_ID, PictureLinksService, type SignedLink } from './picture-links.service';

/** Short, because a player can be renamed or deleted, and a game removed. */
const CACHE_SECONDS = 300;
const EXAMPLE_ID =
  'fc3c5ab0-6275-40eb-a409-5a569d781d92.12.en.1796731200000.7d1c0b5e9a3f48c2b6e05d7a914f3c8e';

const LinkId = (): ParameterDecorator =>
  pathParameter(
    {
      name: 'id',
      description: 'The `id` from `POST /v1/games/{id}/picture-links`.',
      schema: { ...text(), pattern: LINK_ID.source, example: EXAMPLE_ID },
    },
    claimedBy,
  );

@ApiTags('Boards')
@Controller('v1')
export class PictureLinksController {
  constructor(
    private readonly links: PictureLinksService,
    private readonly pictures: PicturesService,
    private readonly scheduler: Scheduler,
    private readonly clock: Clock,
  ) {}

  @Route('POST', 'games/:id/picture-links', {
    id: 'createPictureLink',
    summary: 'Make a link to a picture',
    description:
      'For chat platforms, which fetch a picture with no token. Anyone who has the link sees that one position until it expires, even of a private game or on a closed server. It opens nothing else.',
    auth: 'optional',
    examples: {
      now: { summary: 'The game as it is now', value: {} },
      start: {
        summary: 'Its start, in French, for an hour',
        value: { at: 0, lang: 'fr', expiresInSeconds: 3600 },
      },
    },
    answer: created('The link, as two paths.', pictureLinkSchema),
    errors: ['idempotency-key-reused'],
  })
  async create(
    @GameId() gameId: string,
    @Me() caller: Caller | undefined,
    @Query() { invite }: InviteQuery,
    @Body() wish: CreatePictureLinkDto,
    @IdempotencyKey() key: RetryKey | undefined,
    @Res({ passthrough: true }) response: Response,
  ): Promise<PictureLinkView> {
    const { id, at, expiry } = await this.links.create(gameId, { caller, invite }, wish, key);
    const board = `/v1/picture-links/${id}/board`;
    const prefix = proxyPrefix(response.req);
    locate(response, `${board}.png`);
    return {
      id,
      png: `${prefix}${board}.png`,
      svg: `${prefix}${board}.svg`,
      at,
      expiresAt: new Date(expiry).toISOString(),
    };
  }

  @Route('GET', 'picture-links/:id/board.png', {
    id: 'getLinkedPng',
    summary: "See a link's picture as a PNG",
    ignoresUnknownParameters: true,
    auth: 'open',
    cost: 'computation',
    isQuick: true,
    answer: PNG_ANSWER,
    otherAnswers: [NOT_MODIFIED],
  })
  async png(
    @LinkId() link: SignedLink,
    @Query() { width }: LinkedPngQuery,
    @Req() request: ApiRequest,
    @Res() response: Response,
  ): Promise<void> {
    const scene = await this.scheduler.run(request.requester, () => this.links.open(link));
    const { png, tag } = await this.pictures.png(scene, width, request);
    sendTagged(response.set(this.headersUntil(link.expiry)), 'image/png', png, tag);
  }

  @Route('GET', 'picture-links/:id/board.svg', {
    id: 'getLinkedSvg',
    summary: "See a link's picture as SVG",
    ignoresUnknownParameters: true,
    auth: 'open',
    answer: SVG_ANSWER,
    otherAnswers: [NOT_MODIFIED],
  })
  async svg(
    @LinkId() link: SignedLink,
    @Query() _query: LinkedSvgQuery,
    @Res() response: Response,
  ): Promise<void> {
    const scene = await this.links.open(link);
    sendTagged(response.set(this.headersUntil(link.expiry)), 'image/svg+xml', boardSvg(scene));
  }

  /** The answer is the same for all who have the link, so shared caches may keep it. Search engines should not. */
  private headersUntil(expiry: number): Record<string, string> {
    const secondsLeft = Math.max(0, Math.floor((expiry - this.clock.now()) / 1000));
    return {
      'Cache-Control': `public, max-age=${Math.min(secondsLeft, CACHE_SECONDS)}`,
      'X-Robots-Tag': 'noindex',
    };
  }
}
