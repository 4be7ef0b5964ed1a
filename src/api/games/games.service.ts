import { Injectable } from '@nestjs/common';
import { leave } from '../../engine/referee/leaving';
import { Refusal } from '../../engine/referee/refusal';
import { seatAll, seatsToTake } from '../../engine/referee/seating';
import { currentRuleset } from '../../engine/rulesets/catalogue';
import { invalidField, Problem } from '../../platform/errors/problem';
import { creationPlace, type Page, pageOf, readCreationCursor } from '../../platform/http/page';
import { Clock } from '../../platform/time/clock';
import { type Game, tableOf } from '../../store/games/game';
import { GameReader, mayJoin, type Viewer } from '../../store/games/game-reader';
import { GameListsRepository } from '../../store/lists/game-lists.repository';
import { type Caller, isOperator } from '../../store/players/caller';
import { mayPlay, PlayersRepository } from '../../store/players/players.repository';
import type { Change } from '../../store/writing/change';
import { GameWriter } from '../../store/writing/game-writer';
import type { RetryKey } from '../../store/writing/idempotency-key.entity';
import { filterFrom, type ListGamesQuery } from './game-filter';
import { GamePresenter } from './game-presenter';
import type { CreateGameDto, GameAtQuery, JoinGameDto } from './games.dto';
import type { GameView } from './games.schemas';
import { type GameRequest, planGame } from './new-game';

export interface Player extends Viewer {
  caller: Caller;
}

@Injectable()
export class GamesService {
  constructor(
    private readonly games: GameListsRepository,
    private readonly players: PlayersRepository,
    private readonly reader: GameReader,
    private readonly writer: GameWriter,
    private readonly presenter: GamePresenter,
    private readonly clock: Clock,
  ) {}

  async create(caller: Caller, request: CreateGameDto, key?: RetryKey): Promise<GameView> {
    if (request.autoJoin && !caller.adminKey) throw new Problem('not-allowed', 'autoJoin takes an admin key');
    if (isOperator(caller)) {
      if (request.seats?.includes('me') ?? true)
        throw invalidField(
          'seats',
          'must be given, without "me": the operator has no seat unless it sends Taba-Player',
        );
      await this.players.addOperator();
    }
    const { rulesVersion } = currentRuleset(request.ruleset);
    return this.store(caller, key, () => this.decideCreation(caller, { ...request, rulesVersion }));
  }

  async read(id: string, caller: Caller | undefined, { invite, at }: GameAtQuery): Promise<GameView> {
    const game = await this.reader.find(id, { caller, invite });
    return this.presenter.game(await this.reader.at(game, at), caller);
  }

  async list(
    caller: Caller | undefined,
    { cursor, limit, ...query }: ListGamesQuery,
  ): Promise<Page<GameView>> {
    const rows = await this.games.listNewest(
      filterFrom(query, caller),
      readCreationCursor(cursor),
      limit + 1,
    );
    const page = pageOf(rows, limit, creationPlace);
    return { ...page, items: await Promise.all(page.items.map((game) => this.presenter.game(game, caller))) };
  }

  join(id: string, player: Player, wish: JoinGameDto, key?: RetryKey): Promise<GameView> {
    return this.store(player.caller, key, async () =>
      this.decideJoin(await this.writer.open(id, player), player, wish),
    );
  }

  async leave(id: string, player: Player): Promise<GameView> {
    const { game } = await this.writer.update(id, player, undefined, (referee, game) =>
      leave(referee, tableOf(game), player.caller.id),
    );
    return this.presenter.game(game, player.caller);
  }

  /** Writes what `plan` decides, and answers with the game. */
  async store(caller: Caller, key: RetryKey | undefined, plan: () => Promise<Change>): Promise<GameView> {
    return this.presenter.game((await this.writer.write(key, plan)).game, caller);
  }

  async decideCreation(caller: Caller, request: GameRequest): Promise<Change> {
    const { game, arrivals } = planGame(request, caller.id, this.clock.date());
    for (const [seat, id] of game.setup.keptFor.entries()) {
      if (id && !mayPlay(await this.players.findNamed(id)))
        throw invalidField(
          `seats.${seat}`,
          `is kept for ${id}, and there is no such player, or they are banned`,
        );
    }
    const bots = arrivals.flatMap((arrival) => arrival.bot ?? []);
    return {
      ...(await this.writer.decide(game, (referee) => seatAll(referee, arrivals), bots)),
      isNew: true,
    };
  }

  decideJoin(game: Game, player: Player, { seat: named, color }: JoinGameDto): Promise<Change> {
    const playerId = player.caller.id;
    const { seatCount } = game.setup;
    if (named !== undefined && named >= seatCount)
      throw invalidField('seat', `must be from 0 to ${seatCount - 1} in this game`);
    return this.writer.decide(game, (referee) => {
      if (!mayJoin(game, player))
        throw new Refusal('not-allowed', 'that code is for watching: joining takes the inviteCode');
      const seats = seatsToTake(game.state, tableOf(game), playerId, named);
      seatAll(
        referee,
        seats.map((seat, index) => ({ seat, playerId, color: index === 0 ? color : undefined })),
      );
    });
  }
}
