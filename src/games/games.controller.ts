import { Body, Controller, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { ETAG_HEADER, IfNoneMatch, NOT_MODIFIED, sendTagged } from '../platform/http/etag';
import { Requesting } from '../platform/routing/request';
import { created, Route } from '../platform/routing/route';
import type { Requester } from '../platform/scheduling/requester';
import { type Caller, Me } from '../players/caller';
import { CreateGameDto, GameAtQuery, GameId, InviteQuery, JoinGameDto, located } from './games.dto';
import { CREATE_GAME_EXAMPLES, JOIN_EXAMPLES } from './games.examples';
import { gamePageSchema, gameSchema, type GameView } from './games.schemas';
import { GamesService } from './games.service';
import { ListGamesQuery } from './lists/game-filter.dto';
import { CREATION_BODY_LIMIT } from './metadata.field';
import type { RetryKey } from './writing/idempotency-key.entity';
import { IdempotencyKey } from './writing/retry-key.param';

@ApiTags('Games')
@Controller('v1')
export class GamesController {
  constructor(private readonly games: GamesService) {}

  @Route('POST', 'games', {
    id: 'createGame',
    summary: 'Create a game',
    description:
      'The game starts as soon as every seat is taken. If a bot begins, it plays at once, so the answer shows the first decision that falls to a person.',
    auth: 'player-or-operator',
    cost: 'creation',
    isQuick: true,
    bodyLimit: CREATION_BODY_LIMIT,
    examples: CREATE_GAME_EXAMPLES,
    answer: created('The game.', gameSchema),
    errors: ['not-allowed', 'not-found', 'idempotency-key-reused'],
  })
  create(
    @Me() caller: Caller,
    @Body() body: CreateGameDto,
    @IdempotencyKey() key: RetryKey | undefined,
    @Requesting() requester: Requester,
    @Res({ passthrough: true }) response: Response,
  ): Promise<GameView> {
    return located(response, this.games.create(caller, body, key, requester));
  }

  @Route('GET', 'games', {
    id: 'listGames',
    summary: 'List games, newest first',
    auth: 'optional',
    answer: {
      description: 'Public games, and with a token your private ones too.',
      schema: gamePageSchema,
      headers: ETAG_HEADER,
    },
    otherAnswers: [NOT_MODIFIED],
  })
  @IfNoneMatch()
  async list(
    @Me() caller: Caller | undefined,
    @Query() query: ListGamesQuery,
    @Res() response: Response,
  ): Promise<void> {
    sendTagged(response, 'application/json', await this.games.list(caller, query));
  }

  @Route('GET', 'games/:id', {
    id: 'getGame',
    summary: 'Read a game, now or at any move',
    isQuick: true,
    auth: 'optional',
    answer: { description: 'The game.', schema: gameSchema, headers: ETAG_HEADER },
    otherAnswers: [NOT_MODIFIED],
  })
  @IfNoneMatch()
  async read(
    @GameId() id: string,
    @Me() caller: Caller | undefined,
    @Query() query: GameAtQuery,
    @Requesting() requester: Requester,
    @Res() response: Response,
  ): Promise<void> {
    sendTagged(
      response,
      'application/json',
      JSON.stringify(await this.games.read(id, caller, query, requester)),
    );
  }

  @Route('POST', 'games/:id/players', {
    id: 'joinGame',
    summary: 'Take a seat, or give one to a bot',
    auth: 'player-or-operator',
    isQuick: true,
    examples: JOIN_EXAMPLES,
    answer: created('The game, started if that was the last seat.', gameSchema),
    errors: [
      'not-allowed',
      'game-not-active',
      'game-full',
      'seat-taken',
      'already-seated',
      'color-taken',
      'idempotency-key-reused',
    ],
  })
  join(
    @GameId() id: string,
    @Me() caller: Caller,
    @Query() { invite }: InviteQuery,
    @Body() body: JoinGameDto,
    @IdempotencyKey() key: RetryKey | undefined,
    @Requesting() requester: Requester,
    @Res({ passthrough: true }) response: Response,
  ): Promise<GameView> {
    return located(response, this.games.join(id, { caller, invite }, body, key, requester));
  }

  @Route('DELETE', 'games/:id/players/me', {
    id: 'leaveGame',
    summary: 'Leave a waiting game, or decline an invitation',
    description:
      'If you have a seat, you give it up. If a seat is only kept for you, you decline the invitation, and the game is aborted. A seat that an organiser gave you with `autoJoin` cannot be left or declined. A rematch is also aborted when the player who offered it leaves.',
    auth: 'required',
    answer: { description: 'The game, with your seats empty.', schema: gameSchema },
    errors: ['not-seated', 'not-allowed', 'game-not-active', 'idempotency-key-reused'],
  })
  leave(
    @GameId() id: string,
    @Me() caller: Caller,
    @Query() { invite }: InviteQuery,
    @IdempotencyKey() key: RetryKey | undefined,
  ): Promise<GameView> {
    return this.games.leave(id, { caller, invite }, key);
  }
}
