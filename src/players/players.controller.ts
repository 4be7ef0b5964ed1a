import { Body, Controller, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import type { Page } from '../platform/http/page';
import { locate } from '../platform/http/proxies';
import { PlayerIdParam } from '../platform/routing/path.params';
import { created, Route } from '../platform/routing/route';
import { type Caller, Me } from './caller';
import {
  ListPlayersQuery,
  MyChangesDto,
  type NewPlayer,
  newPlayerSchema,
  PlayerDto,
  playerPageSchema,
  PlayerQuery,
  playerSchema,
  type PlayerView,
} from './players.dto';
import { PlayersService } from './players.service';

@ApiTags('Players')
@Controller('v1/players')
export class PlayersController {
  constructor(private readonly players: PlayersService) {}

  @Route('POST', '', {
    id: 'createPlayer',
    summary: 'Create a player',
    description:
      'Start here. Keep the `token`, because the server cannot show it again. Swagger UI keeps it for you, and sends it from now on. If the operator has closed sign-up, the answer is `not-allowed`.',
    auth: 'open',
    cost: 'creation',
    examples: { player: { summary: 'A player', value: { name: 'Amira' } } },
    answer: created('The player, with the token.', newPlayerSchema),
  })
  async create(@Body() body: PlayerDto, @Res({ passthrough: true }) response: Response): Promise<NewPlayer> {
    const player = await this.players.create(body);
    locate(response, `/v1/players/${player.id}`);
    return player;
  }

  @Route('GET', '', {
    id: 'listPlayers',
    summary: 'List players, newest first, or find them by name or id',
    auth: 'optional',
    answer: {
      description: 'A page of players, without deleted ones. Only the operator sees banned ones.',
      schema: playerPageSchema,
    },
  })
  list(@Me() caller: Caller | undefined, @Query() query: ListPlayersQuery): Promise<Page<PlayerView>> {
    return this.players.list(query, caller);
  }

  @Route('GET', 'me', {
    id: 'getMe',
    summary: 'Read my player',
    auth: 'required',
    answer: { description: 'The player whose token was sent.', schema: playerSchema },
  })
  readMe(@Me() caller: Caller, @Query() { pool }: PlayerQuery): Promise<PlayerView> {
    return this.players.read(caller.id, caller, pool);
  }

  @Route('PATCH', 'me', {
    id: 'renameMe',
    summary: 'Change my name, or mark me as a bot',
    description: 'While the operator has locked the name, the answer is `not-allowed`.',
    auth: 'required',
    examples: { name: { summary: 'A new name', value: { name: 'أميرة' } } },
    answer: { description: 'The changed player.', schema: playerSchema },
  })
  change(@Me() caller: Caller, @Body() body: MyChangesDto): Promise<PlayerView> {
    return this.players.change(caller, body);
  }

  @Route('GET', ':id', {
    id: 'getPlayer',
    summary: 'Read a player',
    auth: 'optional',
    answer: { description: 'The player, with stats and ratings by ruleset.', schema: playerSchema },
  })
  read(
    @PlayerIdParam("The player's") id: string,
    @Me() caller: Caller | undefined,
    @Query() { pool }: PlayerQuery,
  ): Promise<PlayerView> {
    return this.players.read(id, caller, pool);
  }
}
