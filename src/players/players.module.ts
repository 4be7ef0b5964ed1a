import { Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD } from '@nestjs/core';
import { ProblemFilter } from '../platform/http/problem.filter';
import { CallerWatches } from './auth/caller-watches';
import { AdminKeys, Credentials } from './auth/credentials';
import { RecheckCallerFilter } from './auth/recheck-caller.filter';
import { RouteGuard } from './auth/route.guard';
import { Tickets } from './auth/tickets';
import { TokensController } from './auth/tokens.controller';
import { TokensRepository } from './auth/tokens.repository';
import { TokensService } from './auth/tokens.service';
import { BlocksController } from './blocks/blocks.controller';
import { BlocksRepository } from './blocks/blocks.repository';
import { BlocksService } from './blocks/blocks.service';
import { Identities } from './identities';
import { PlayersController } from './players.controller';
import { PlayersRepository } from './players.repository';
import { PlayersService } from './players.service';
import { Presence } from './presence/presence';
import { PlayerRatingsRepository } from './ratings/player-ratings.repository';
import { IdTokens } from './sessions/id-tokens';
import { SessionsController } from './sessions/sessions.controller';
import { SessionsService } from './sessions/sessions.service';

/** Accounts, and who is calling. Its guard stands before every route, whether or not that is declared with `@Route`. */
@Module({
  controllers: [PlayersController, TokensController, SessionsController, BlocksController],
  providers: [
    AdminKeys,
    BlocksRepository,
    BlocksService,
    CallerWatches,
    Credentials,
    Identities,
    IdTokens,
    PlayerRatingsRepository,
    PlayersRepository,
    PlayersService,
    Presence,
    ProblemFilter,
    SessionsService,
    Tickets,
    TokensRepository,
    TokensService,
    { provide: APP_GUARD, useClass: RouteGuard },
    { provide: APP_FILTER, useClass: RecheckCallerFilter },
  ],
  exports: [
    BlocksRepository,
    CallerWatches,
    Credentials,
    Identities,
    PlayerRatingsRepository,
    PlayersRepository,
    PlayersService,
    Presence,
    TokensRepository,
    TokensService,
  ],
})
export class PlayersModule {}
