import { Body, Controller, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { Removals } from '../admin/removal/removals';
import { MatchmakingService } from '../matchmaking/matchmaking.service';
import { RematchService } from '../matchmaking/rematch.service';
import { ETAG_HEADER, IfNoneMatch, NOT_MODIFIED, sendTagged } from '../platform/http/etag';
import { Me, Requesting } from '../platform/routing/request';
import { created, Route } from '../platform/routing/route';
import type { Requester } from '../platform/scheduling/requester';
import type { Caller } from '../players/caller';
import {
  CreateGameDto,
  GameAtQuery,
  GameId,
  InviteQuery,
  JoinGameDto,
  located,
  MatchmakingDto,
} from './games.dto';
import { CREATE_GAME_EXAMPLES, JOIN_EXAMPLES, MATCHMAKING_EXAMPLES } from './games.examples';
import { gamePageSchema, gameSchema, type GameView } from './games.schemas';
import { GamesService } from './games.service';
import { ListGamesQuery } from './lists/game-filter.dto';
import { CREATION_BODY_LIMIT } from './metadata.field';
import type { RetryKey } from './writing/idempotency-key.entity';
import { IdempotencyKey } from './writing/retry-key.param';

@ApiTags('Games')
@Controller('v1')
export class GamesController {
  constructor(
    private readonly games: GamesService,
    private readonly rematches: RematchService,
    private readonly matchmaking: MatchmakingService,
    private readonly removals: Removals,
  ) {}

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

  @Route('POST', 'games/:id/players', {
    id: 'joinGame',
    summary: 'Take a seat',
    auth: 'required',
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
    @Res({ passthrough: true }) response: Response,
  ): Promise<GameView> {
    return located(response, this.games.join(id, { caller, invite }, body, key));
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

  @Route('POST', 'games/:id/rematch', {
    id: 'rematch',
    summary: 'Offer or accept a rematch',
    description:
      "The first player to ask creates a game with the same settings, in which the others' seats are kept for them. The others join it by asking too. It is refused if one of them has been deleted or banned. With a clock of five minutes or less, an offer lapses once its player is not online, and the next request makes a new one.\n\nThe old game shows the new one as `rematchId`. If the rematch is aborted, another can be offered.",
    auth: 'required',
    cost: 'creation',
    answer: created('The new game.', gameSchema),
    errors: ['not-seated', 'not-allowed', 'game-not-active', 'idempotency-key-reused'],
  })
  rematch(
    @GameId() id: string,
    @Me() caller: Caller,
    @Query() { invite }: InviteQuery,
    @IdempotencyKey() key: RetryKey | undefined,
    @Res({ passthrough: true }) response: Response,
  ): Promise<GameView> {
    return located(response, this.rematches.rematch(id, { caller, invite }, key));
  }

  @Route('POST', 'matchmaking', {
    id: 'findMatch',
    summary: 'Find opponents',
    description:
      'If someone is waiting with the same request, you join their game. Otherwise you wait in a new one, with fair dice, default options and 60 seconds for each decision. Asking again while you wait gives the same game.\n\nKeep reading or streaming the game while you wait. If you have been away for 30 seconds when the next player comes, you lose your seat. When one game starts, you stop waiting for others, unless you are a bot.',
    auth: 'required',
    cost: 'creation',
    examples: MATCHMAKING_EXAMPLES,
    answer: created('The game, waiting or started.', gameSchema),
    errors: ['not-found', 'idempotency-key-reused'],
  })
  match(
    @Me() caller: Caller,
    @Body() body: MatchmakingDto,
    @IdempotencyKey() key: RetryKey | undefined,
    @Res({ passthrough: true }) response: Response,
  ): Promise<GameView> {
    return located(response, this.matchmaking.match(caller, body, key));
  }
}
