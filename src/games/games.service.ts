import { Injectable } from '@nestjs/common';
import { botsOf } from '../engine/core/ruleset';
import { seatAll, seatsToTake } from '../engine/referee/seating';
import { playersOf } from '../engine/referee/state';
import { currentRuleset, rulesetOf } from '../engine/rulesets/catalogue';
import { Clock } from '../platform/clock';
import { invalidField, Problem } from '../platform/errors/problem';
import {
  creationCursor,
  DEFAULT_PAGE_SIZE,
  type Page,
  pageOf,
  readCreationCursor,
} from '../platform/http/page';
import { ACT_AS } from '../platform/routing/route-policy';
import type { Requester } from '../platform/scheduling/requester';
import { Scheduler } from '../platform/scheduling/scheduler';
import { type Caller, isOperator } from '../players/caller';
import { mayPlay, PlayersRepository } from '../players/players.repository';
import { Presence } from '../players/presence/presence';
import type { Game } from './game';
import { GamePresenter } from './game-presenter';
import { GameReader } from './game-reader';
import { GameEntity } from './game.entities';
import type { CreateGameDto, GameAtQuery, JoinGameDto } from './games.dto';
import type { GameView } from './games.schemas';
import { leave } from './leaving';
import { filterFrom, type ListGamesQuery } from './lists/game-filter.dto';
import { GameListsRepository } from './lists/game-lists.repository';
import { LiveGamesRepository } from './lists/live-games.repository';
import { type GameRequest, planGame } from './new-game';
import { type AuthenticatedViewer, requirePermission } from './permissions';
import { WaitingRoom } from './waiting-room';
import type { Change } from './writing/change';
import { type Action, Decider } from './writing/decider';
import { GameWriter } from './writing/game-writer';
import type { RetryKey } from './writing/idempotency-key.entity';

/** A longer page is read in parts, so that other requests get the process in between. */
const GAMES_AT_ONCE = DEFAULT_PAGE_SIZE;

/** No index knows who is online, so that filter might otherwise read every game. */
const MAX_PARTS = 40;

@Injectable()
export class GamesService {
  constructor(
    private readonly games: GameListsRepository,
    private readonly players: PlayersRepository,
    private readonly reader: GameReader,
    private readonly writer: GameWriter,
    private readonly presenter: GamePresenter,
    private readonly clock: Clock,
    private readonly decider: Decider,
    private readonly liveGames: LiveGamesRepository,
    private readonly scheduler: Scheduler,
    private readonly waitingRoom: WaitingRoom,
    private readonly presence: Presence,
  ) {}

  async create(
    caller: Caller,
    request: CreateGameDto,
    key: RetryKey | undefined,
    requester: Requester,
  ): Promise<GameView> {
    requirePermission('game.arrange', caller, request);
    if (isOperator(caller) && (request.seats?.includes('me') ?? true))
      throw invalidField(
        'seats',
        'must be given, without "me": the operator has no seat unless it sends Taba-Player',
      );
    const { rulesVersion } = currentRuleset(request.ruleset);
    const isPlayedOut = request.seats?.every((seat) => seat.startsWith('bot:'));
    return this.scheduler[isPlayedOut ? 'run' : 'runWrite'](requester, () =>
      this.store(caller, key, async () => {
        const change = await this.decideCreation(caller, { ...request, rulesVersion });
        if (isOperator(caller)) await this.players.addOperator();
        return change;
      }),
    );
  }

  async read(
    id: string,
    caller: Caller | undefined,
    { invite, at }: GameAtQuery,
    requester: Requester,
  ): Promise<GameView> {
    const read = async (): Promise<GameView> => {
      const game = await this.reader.find(id, { caller, invite });
      return this.presenter.game(await this.reader.at(game, at), caller);
    };
    // `at` replays the log, which may be long.
    return at === undefined ? read() : this.scheduler.run(requester, read);
  }

  /** A page of games, as JSON text. */
  async list(
    caller: Caller | undefined,
    { cursor, limit, online, ...query }: ListGamesQuery,
  ): Promise<string> {
    const filter = filterFrom(query, caller);
    const items: string[] = [];
    let nextCursor: string | null | undefined = cursor;
    for (let parts = 0; parts < MAX_PARTS && nextCursor !== null && items.length < limit; parts++) {
      const count = Math.min(online ? Infinity : limit - items.length, GAMES_AT_ONCE);
      const rows = await this.games.listNewest(filter, readCreationCursor(nextCursor), count + 1);
      const read: Page<GameEntity> = pageOf(rows, count, creationCursor);
      const part = pageOf(
        online ? await this.withAllOnline(read.items) : read.items,
        limit - items.length,
        creationCursor,
      );
      const views = await Promise.all(part.items.map((game) => this.presenter.game(game, caller)));
      items.push(...views.map((view) => JSON.stringify(view)));
      nextCursor = part.nextCursor ?? read.nextCursor;
    }
    return `{"items":[${items.join()}],"nextCursor":${JSON.stringify(nextCursor)}}`;
  }

  join(
    id: string,
    viewer: AuthenticatedViewer,
    wish: JoinGameDto,
    key: RetryKey | undefined,
    requester: Requester,
  ): Promise<GameView> {
    if (isOperator(viewer.caller) && !wish.bot)
      throw new Problem('not-allowed', `this is for a player: add the header "${ACT_AS}: ID" to act as one`);
    // Bots alone play the whole game at once.
    return this.scheduler[wish.bot ? 'run' : 'runWrite'](requester, () =>
      this.store(viewer.caller, key, async () =>
        this.decideJoin(await this.waitingRoom.open(id, viewer), viewer, wish),
      ),
    );
  }

  async leave(id: string, viewer: AuthenticatedViewer, key?: RetryKey): Promise<GameView> {
    const action: Action = (referee, game) => leave(referee, game, viewer.caller.id);
    return this.presenter.game((await this.writer.update(id, viewer, action, { key })).game, viewer.caller);
  }

  /** Writes what `plan` decides, and answers with the game. */
  async store(caller: Caller, key: RetryKey | undefined, plan: () => Promise<Change>): Promise<GameView> {
    const { game, players } = await this.writer.write(plan, { key });
    return this.presenter.game(game, caller, players);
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
    if (game.setup.keptFor.some((id) => id !== null && id !== caller.id) && !caller.adminKey)
      requirePermission('game.invite', await this.liveGames.countInvitationsFrom(caller.id));
    const newBots = arrivals.flatMap((arrival) => arrival.bot ?? []);
    return {
      ...(await this.decider.decide(game, (referee) => seatAll(referee, arrivals), { newBots })),
      isNew: true,
    };
  }

  decideJoin(
    game: Game,
    viewer: AuthenticatedViewer,
    { seat: named, color, bot }: JoinGameDto,
  ): Promise<Change> {
    const playerId = viewer.caller.id;
    const { seatCount } = game.setup;
    if (named !== undefined && named >= seatCount)
      throw invalidField('seat', `must be from 0 to ${seatCount - 1} in this game`);
    // Before a solver table is built for the bot.
    if (bot) requirePermission('game.seatBot', game, viewer.caller);
    if (bot && game.setup.diceMode === 'manual') throw invalidField('bot', 'cannot throw manual dice');
    if (bot && !botsOf(rulesetOf(game.setup)).includes(bot))
      throw invalidField('bot', 'must be random, since this ruleset has no solver');
    const join: Action = (referee) => {
      if (bot)
        return seatAll(referee, [{ seat: seatsToTake(game.state, game.setup, null, named)[0], bot, color }]);
      requirePermission('game.join', game, viewer);
      const seats = seatsToTake(game.state, game.setup, playerId, named);
      if (game.setup.keptFor[seats[0]] === null) requirePermission('game.takeOpenSeat', game, viewer.caller);
      seatAll(
        referee,
        seats.map((seat, index) => ({ seat, playerId, color: index === 0 ? color : undefined })),
      );
    };
    // Their table may have been dropped, or built on another instance.
    const newBots = [...game.state.seats.map((occupant) => occupant?.bot), bot].flatMap((each) => each ?? []);
    return this.decider.decide(game, join, { newBots });
  }

  private async withAllOnline(games: GameEntity[]): Promise<GameEntity[]> {
    const present = await this.presence.presentAmong(games.flatMap(({ state }) => playersOf(state)));
    return games.filter(({ state }) => playersOf(state).every((id) => present.has(id)));
  }
}
