import { Controller, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { GameId } from '../../games/games.dto';
import { ETAG_HEADER, IfNoneMatch, NOT_MODIFIED, sendTagged } from '../../platform/http/etag';
import { Route } from '../../platform/routing/route';
import { type Caller, Me } from '../../players/caller';
import { Languages } from '../../rulesets/languages/languages';
import { framePageSchema, ListFramesQuery } from './frames.dto';
import { FramesService } from './frames.service';

@ApiTags('Moves')
@Controller('v1/games')
export class FramesController {
  constructor(
    private readonly frames: FramesService,
    private readonly languages: Languages,
  ) {}

  @Route('GET', ':id/frames', {
    id: 'listFrames',
    summary: 'Read the frames: what to show after each entry',
    description:
      'A frame holds every piece, how it moved, and a sentence about it, so a frontend that draws frames needs to know no rules. To get new frames as you play, add `?frames=true` to a move or to the stream.',
    auth: 'optional',
    answer: { description: 'Frames in order.', schema: framePageSchema, headers: ETAG_HEADER },
    otherAnswers: [NOT_MODIFIED],
  })
  @IfNoneMatch()
  async list(
    @GameId() id: string,
    @Me() caller: Caller | undefined,
    @Query() query: ListFramesQuery,
    @Res() response: Response,
  ): Promise<void> {
    const language = this.languages.find(query.lang);
    const page = await this.frames.list(id, { caller, invite: query.invite }, query, language);
    sendTagged(response, 'application/json', JSON.stringify(page));
  }
}
