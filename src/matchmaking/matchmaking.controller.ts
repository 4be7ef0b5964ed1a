import { Body, Controller, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { GameId, InviteQuery, located } from '../games/games.dto';
import { gameSchema, type GameView } from '../games/games.schemas';
import type { RetryKey } from '../games/writing/idempotency-key.entity';
import { IdempotencyKey } from '../games/writing/retry-key.param';
import { created, Route } from '../platform/routing/route';
import { type Caller, Me } from '../players/caller';
import { MATCHMAKING_EXAMPLES, MatchmakingDto } from './matchmaking.dto';
import { MatchmakingService } from './matchmaking.service';
import { RematchService } from './rematch.service';

@ApiTags('Games')
@Controller('v1')
export class MatchmakingController {
  constructor(
    private readonly matchmaking: MatchmakingService,
    private readonly rematches: RematchService,
  ) {}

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
      'You join the oldest waiting game that has the same ruleset, seats, `rated`, pool, clock and options, and in which everyone accepts everyone else, by `acceptBots`, `pointsWithin` and blocks. If there is none, you wait in a new one, with fair dice. Asking again replaces your `acceptBots` and `pointsWithin`, and may move you to another game.\n\nWith a clock of five minutes or less, keep reading or streaming the game while you wait: if you have been away for 30 seconds when the next player comes, you lose your seat. When any game that fast starts, you stop waiting for other fast ones, unless you are a bot. With a slower clock, you keep your seat while you are away.',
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
