import { Body, Controller, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { type Page, PageQuery } from '../../platform/http/page';
import { locate } from '../../platform/http/proxies';
import { IdParam } from '../../platform/routing/path.params';
import { created, Route } from '../../platform/routing/route';
import { type Caller, Me } from '../caller';
import { Tickets } from './tickets';
import {
  LABEL_EXAMPLES,
  type NewToken,
  NewTokenDto,
  newTokenSchema,
  ticketSchema,
  TOKEN_EXAMPLES,
  type TokenInfo,
  tokenInfoSchema,
  TokenLabelDto,
  tokenPageSchema,
  tokenSchema,
} from './tokens.dto';
import { TokensService } from './tokens.service';

@ApiTags('Players')
@Controller('v1/players/me')
export class TokensController {
  constructor(
    private readonly tokens: TokensService,
    private readonly tickets: Tickets,
  ) {}

  @Route('POST', 'tokens', {
    id: 'createToken',
    summary: 'Get a token for another device',
    auth: 'required',
    cost: 'creation',
    examples: TOKEN_EXAMPLES,
    answer: created('The token. The others keep working.', newTokenSchema),
  })
  create(
    @Me() caller: Caller,
    @Body() body: NewTokenDto,
    @Res({ passthrough: true }) response: Response,
  ): Promise<NewToken> {
    locate(response, '/v1/players/me/tokens');
    return this.tokens.create(caller, body);
  }

  @Route('GET', 'tokens', {
    id: 'listTokens',
    summary: 'List my tokens, newest first',
    auth: 'required',
    answer: {
      description: 'The tokens that still work. The token text itself is never shown again.',
      schema: tokenPageSchema,
    },
  })
  list(@Me() caller: Caller, @Query() query: PageQuery): Promise<Page<TokenInfo>> {
    return this.tokens.list(caller, query);
  }

  @Route('PATCH', 'tokens/:id', {
    id: 'relabelToken',
    summary: 'Change the label of one of my tokens',
    auth: 'required',
    examples: LABEL_EXAMPLES,
    answer: { description: 'The token, with its new label.', schema: tokenInfoSchema },
  })
  relabel(
    @Me() caller: Caller,
    @IdParam("The token's id.") id: string,
    @Body() { label }: TokenLabelDto,
  ): Promise<TokenInfo> {
    return this.tokens.relabel(caller, id, label);
  }

  @Route('DELETE', 'tokens/:id', {
    id: 'revokeToken',
    summary: 'Revoke one of my tokens',
    description:
      'It stops working at once, with its tickets and streams. A guest who revokes their last token cannot get back in, so a token that expires may not revoke a lasting token of a guest.',
    auth: 'required',
    // It must not wait behind the requests of the stolen token that it is meant to stop.
    isQuick: true,
    answer: { status: 204, description: 'Revoked.' },
  })
  revoke(@Me() caller: Caller, @IdParam("The token's id.") id: string): Promise<void> {
    return this.tokens.revoke(caller, id);
  }

  @Route('POST', 'token', {
    id: 'rotateToken',
    summary: 'Replace the token that I am using',
    description:
      'The old token works until the new one is first used, so you are not locked out if this answer is lost. The new token has the same id, label and `expiresAt`, and no `replaceBy`. With an admin key that acts as a player, nothing is replaced, and the player gets one more token.',
    auth: 'required',
    answer: created('The new token.', tokenSchema),
  })
  replace(@Me() caller: Caller, @Res({ passthrough: true }) response: Response): Promise<{ token: string }> {
    locate(response, '/v1/players/me');
    return this.tokens.replace(caller);
  }

  @Route('POST', 'tickets', {
    id: 'createTicket',
    summary: 'Get a ticket for a stream',
    description:
      '`EventSource` cannot send a header. A ticket stands in for the token in the URL of a stream, for five minutes.',
    auth: 'required',
    answer: created('The ticket.', ticketSchema),
  })
  createTicket(@Me() caller: Caller, @Res({ passthrough: true }) response: Response): object {
    locate(response, '/v1/players/me/events');
    return this.tickets.issue(caller);
  }
}
