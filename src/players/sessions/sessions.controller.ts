import { Body, Controller, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { locate } from '../../platform/http/proxies';
import { created, Route } from '../../platform/routing/route';
import { type Caller, Me } from '../caller';
import { type Session, SessionDto, sessionSchema } from './sessions.dto';
import { SessionsService } from './sessions.service';

@ApiTags('Players')
@Controller('v1/sessions')
export class SessionsController {
  constructor(private readonly sessions: SessionsService) {}

  @Route('POST', '', {
    id: 'createSession',
    summary: 'Sign in with an ID token',
    description:
      "A user's first sign-in creates their player, even if sign-up is closed. To keep a guest's games instead, send the guest's token too, and that player is linked to the user. A token with an expiry time cannot link, and one that no longer works is ignored.\n\nA bad ID token gives `unauthenticated`. If the provider's keys cannot be fetched, the answer is `unavailable`.",
    auth: 'open',
    cost: 'creation',
    isQuick: true,
    ignoresDeadToken: true,
    examples: {
      signIn: {
        summary: 'With an ID token from your provider',
        value: { idToken: 'HEADER.CLAIMS.SIGNATURE' },
      },
    },
    answer: created('The player, and a token that expires.', sessionSchema),
    errors: ['identity-taken'],
  })
  create(
    @Me() caller: Caller | undefined,
    @Body() body: SessionDto,
    @Res({ passthrough: true }) response: Response,
  ): Promise<Session> {
    locate(response, '/v1/players/me');
    return this.sessions.signIn(body, caller);
  }
}
