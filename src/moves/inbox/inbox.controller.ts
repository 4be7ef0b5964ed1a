import { Controller, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { ETAG_HEADER, IfNoneMatch, NOT_MODIFIED, sendTagged } from '../../platform/http/etag';
import { Route } from '../../platform/routing/route';
import { type Caller, Me } from '../../players/caller';
import { Languages } from '../../rulesets/languages/languages';
import { inboxPageSchema, InboxQuery } from './inbox.dto';
import { InboxService } from './inbox.service';

@ApiTags('Games')
@Controller('v1/players/me/games')
export class InboxController {
  constructor(
    private readonly inbox: InboxService,
    private readonly languages: Languages,
  ) {}

  @Route('GET', '', {
    id: 'listMyGames',
    summary: 'Read my inbox: the games that I play or am invited to',
    description:
      'First come the games that wait for my move, by soonest deadline and then longest wait. Then come invitations, newest first, my other live games, by latest activity, and ended games, by latest ending. A game that changes while you page may be missed or come again.',
    auth: 'required',
    answer: { description: 'A page of my games.', schema: inboxPageSchema, headers: ETAG_HEADER },
    otherAnswers: [NOT_MODIFIED],
  })
  @IfNoneMatch()
  async list(@Me() caller: Caller, @Query() query: InboxQuery, @Res() response: Response): Promise<void> {
    const language = this.languages.find(query.lang);
    sendTagged(response, 'application/json', await this.inbox.list(caller, query, language));
  }
}
