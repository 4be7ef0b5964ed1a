import { Body, Controller, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { GameId } from '../games/games.dto';
import { gameSchema, type GameView } from '../games/games.schemas';
import type { RetryKey } from '../games/writing/idempotency-key.entity';
import { IdempotencyKey } from '../games/writing/retry-key.param';
import { locate } from '../platform/http/proxies';
import { IdParam } from '../platform/routing/path.params';
import { Requesting } from '../platform/routing/request';
import { created, Route } from '../platform/routing/route';
import type { Requester } from '../platform/scheduling/requester';
import { type NewToken, NewTokenDto, newTokenSchema, TOKEN_EXAMPLES } from '../players/auth/tokens.dto';
import { type Caller, Me } from '../players/caller';
import { playerSchema, type PlayerView } from '../players/players.dto';
import { PlayersService } from '../players/players.service';
import { ExternalIdParam, IdentityDto, PlayerChangesDto } from './admin.dto';
import { AdminService } from './admin.service';
import { type ServerStats, serverStatsSchema, StatsService } from './stats.service';

const PlayerId = (): ParameterDecorator => IdParam("The player's id.");

@ApiTags('Admin')
@Controller('v1/admin')
export class AdminController {
  constructor(
    private readonly admin: AdminService,
    private readonly players: PlayersService,
    private readonly stats: StatsService,
  ) {}

  @Route('PUT', 'identities/:externalId', {
    id: 'putIdentity',
    summary: 'Get or create the player for one of my users',
    auth: 'operator',
    examples: { named: { summary: 'A user, with a name', value: { name: 'Amira' } } },
    answer: { description: 'The player, who already had this identity.', schema: playerSchema },
    otherAnswers: [created('The player, new or newly linked.', playerSchema)],
    errors: ['identity-taken'],
  })
  async putIdentity(
    @ExternalIdParam() externalId: string,
    @Me() caller: Caller,
    @Body() body: IdentityDto,
    @Res({ passthrough: true }) response: Response,
  ): Promise<PlayerView> {
    const { id, isNew } = await this.admin.putIdentity(externalId, body);
    if (isNew) locate(response.status(201), `/v1/players/${id}`);
    return this.players.read(id, caller);
  }

  @Route('GET', 'identities/:externalId', {
    id: 'getIdentity',
    summary: 'Find the player for one of my users',
    auth: 'operator',
    answer: { description: 'The player.', schema: playerSchema },
  })
  async readIdentity(@ExternalIdParam() externalId: string, @Me() caller: Caller): Promise<PlayerView> {
    return this.players.read(await this.admin.playerIdOf(externalId), caller);
  }

  @Route('POST', 'players/:id/tokens', {
    id: 'createPlayerToken',
    summary: 'Make a token for a player',
    description: 'To list or revoke their tokens, act as the player on `/v1/players/me/tokens`.',
    auth: 'operator',
    examples: TOKEN_EXAMPLES,
    answer: created('The token. The others keep working.', newTokenSchema),
  })
  createToken(
    @PlayerId() id: string,
    @Body() body: NewTokenDto,
    @Res({ passthrough: true }) response: Response,
  ): Promise<NewToken> {
    locate(response, '/v1/players/me/tokens');
    return this.admin.issueToken(id, body);
  }

  @Route('PATCH', 'players/:id', {
    id: 'updatePlayer',
    summary: 'Rename, ban or unban a player, or lock their name',
    auth: 'operator',
    isQuick: true,
    examples: {
      rename: { summary: 'Rename', value: { name: 'Badr' } },
      lock: { summary: 'Rename, and lock the name', value: { name: 'Player', nameLocked: true } },
      ban: { summary: 'Ban', value: { banned: true } },
      lift: { summary: 'Lift a ban', value: { banned: false } },
    },
    answer: { description: 'The player.', schema: playerSchema },
  })
  async changePlayer(
    @PlayerId() id: string,
    @Me() caller: Caller,
    @Body() body: PlayerChangesDto,
    @Requesting() requester: Requester,
  ): Promise<PlayerView> {
    await this.admin.changePlayer(id, body, requester);
    return this.players.read(id, caller);
  }

  @Route('POST', 'games/:id/abort', {
    id: 'abortGame',
    summary: 'Abort any live game',
    description:
      'It changes no rating, and its record still verifies: the last entry is an `abort` by `rules`.',
    auth: 'operator',
    answer: { description: 'The aborted game.', schema: gameSchema },
    errors: ['game-not-active', 'idempotency-key-reused'],
  })
  abortGame(
    @GameId() id: string,
    @Me() caller: Caller,
    @IdempotencyKey() key: RetryKey | undefined,
  ): Promise<GameView> {
    return this.admin.abortGame(id, caller, key);
  }

  @Route('GET', 'stats', {
    id: 'getStats',
    summary: 'Count players and games',
    auth: 'operator',
    answer: { description: 'What is stored. The counts may be a minute old.', schema: serverStatsSchema },
  })
  readStats(): Promise<ServerStats> {
    return this.stats.read();
  }
}
