import { Injectable } from '@nestjs/common';
import { allSeats } from '../engine/core/vocabulary';
import { playersOf, seatsOf } from '../engine/referee/state';
import { currentRuleset } from '../engine/rulesets/catalogue';
import type { Game } from '../games/game';
import type { GameView } from '../games/games.schemas';
import { GamesService } from '../games/games.service';
import { dismiss } from '../games/leaving';
import { GameListsRepository } from '../games/lists/game-lists.repository';
import { STANDARD_CLOCK } from '../games/new-game';
import { requirePermission } from '../games/permissions';
import { isForPeopleOnly, queuesFor } from '../games/queue';
import { WaitingRoom } from '../games/waiting-room';
import type { Change } from '../games/writing/change';
import { type Action, Decider } from '../games/writing/decider';
import type { RetryKey } from '../games/writing/idempotency-key.entity';
import { invalidField } from '../platform/errors/problem';
import { KeyedMutex } from '../platform/scheduling/keyed-mutex';
import type { Caller } from '../players/caller';
import { PlayersRepository } from '../players/players.repository';
import { Presence } from '../players/presence/presence';
import { whyNotSeatCount } from '../rulesets/options';
import type { MatchmakingDto } from './matchmaking.dto';
import { SeeksRepository } from './seeks';

/**
 * Players with the same wish meet in a queue. A unique index allows each queue one waiting game, so of two players who
 * open one at once, the second starts again and joins the first.
 */
@Injectable()
export class MatchmakingService {
  /** By wish. Within one instance it saves races that would only be lost. */
  private readonly mutex = new KeyedMutex();

  constructor(
    private readonly repository: GameListsRepository,
    private readonly players: PlayersRepository,
    private readonly games: GamesService,
    private readonly waitingRoom: WaitingRoom,
    private readonly presence: Presence,
    private readonly decider: Decider,
    private readonly seeks: SeeksRepository,
  ) {
    waitingRoom.register((game, isPairing) => this.tidyingOf(game, isPairing));
  }

  async match(caller: Caller, request: MatchmakingDto, key?: RetryKey): Promise<GameView> {
    requirePermission('game.arrange', caller, request);
    const { seatCount = 2, rated = false, acceptBots, ...settings } = request;
    const rules = currentRuleset(request.ruleset);
    const fault = whyNotSeatCount(rules, seatCount);
    if (fault) throw invalidField('seatCount', fault);
    const { people, withBots } = queuesFor({ ...settings, seatCount, rated });
    const takesBots = Boolean(caller.isBot || acceptBots);

    const plan = async (): Promise<Change> => {
      const games = await this.waitingIn(caller.isBot ? [withBots] : [people, withBots], caller);
      const mine = games.find(({ state }) => seatsOf(state, caller.id).length > 0);
      if (mine && (takesBots || isForPeopleOnly(mine.queue))) return this.decider.decide(mine, () => {});
      if (mine)
        return this.waitingRoom.applyIfUnchanged(mine, (referee) => dismiss(referee, [caller.id])).then(plan);
      for (const game of games)
        if (takesBots || (await this.startsWithoutBots(game)))
          return { ...(await this.games.decideJoin(game, { caller }, {})), isPairing: true };
      return this.games.decideCreation(caller, {
        ...settings,
        rulesVersion: rules.rulesVersion,
        seats: allSeats(seatCount).map((seat) => (seat === 0 ? 'me' : 'open')),
        rated,
        clock: STANDARD_CLOCK,
        queue: takesBots ? withBots : people,
      });
    };
    await this.presence.announce(caller.id);
    return this.mutex.run(people, () => this.games.store(caller, key, plan));
  }

  private async waitingIn(queues: string[], caller: Caller): Promise<Game[]> {
    const games: Game[] = [];
    for (const id of await this.repository.findWaitingIn(queues))
      games.push(await this.waitingRoom.open(id, { caller }, { isPairing: true }));
    return games.filter(({ state }) => state.status === 'waiting');
  }

  /** A game that accepts bots suits anyone if it has none, and they would take its last seat. */
  private async startsWithoutBots({ queue, setup, state }: Game): Promise<boolean> {
    if (isForPeopleOnly(queue)) return true;
    const playerIds = playersOf(state);
    return playerIds.length === setup.seatCount - 1 && (await this.players.botsAmong(playerIds)).length === 0;
  }

  /** A matchmaking game loses the players whose seeks are withdrawn. With `isPairing`, also those who are not online. */
  private async tidyingOf(game: Game, isPairing: boolean): Promise<Action | undefined> {
    if (game.queue === null) return undefined;
    const leaving = [...(await this.unfitIn(game)), ...(isPairing ? await this.absentFrom(game) : [])];
    const isDeserted = isPairing && playersOf(game.state).length === 0;
    return leaving.length > 0 || isDeserted ? (referee) => dismiss(referee, leaving) : undefined;
  }

  /** Those whose seeks are withdrawn, and those who became bots while they waited among people. */
  private async unfitIn({ id, queue, state }: Game): Promise<string[]> {
    const playerIds = playersOf(state);
    const withdrawn = (await this.seeks.findWithdrawn(playerIds)).filter(({ gameId }) => gameId === id);
    const bots = isForPeopleOnly(queue) ? await this.players.botsAmong(playerIds) : [];
    return [...withdrawn.map(({ playerId }) => playerId), ...bots];
  }

  /** Someone who follows the game without a token may be any of its players, so then nobody counts as absent. */
  private async absentFrom({ id, state }: Game): Promise<string[]> {
    const present = await this.presence.presentAmong([id, ...playersOf(state)]);
    return present.has(id) ? [] : playersOf(state).filter((playerId) => !present.has(playerId));
  }
}
