import { Injectable } from '@nestjs/common';
import { Decider } from '../games/writing/decider';
import { WaitingRoom } from '../games/waiting-room';
import { requirePermission } from '../games/permissions';
import { allSeats } from '../engine/core/vocabulary';
import { playersOf, seatsOf } from '../engine/referee/state';
import { currentRuleset } from '../engine/rulesets/catalogue';
import { invalidField } from '../platform/errors/problem';
import { KeyedMutex } from '../platform/scheduling/keyed-mutex';
import type { Game } from '../games/game';
import { GameListsRepository } from '../games/lists/game-lists.repository';
import type { Caller } from '../players/caller';
import { PlayersRepository } from '../players/players.repository';
import { Presence } from '../players/presence/presence';
import { isForPeopleOnly, queuesFor } from '../games/queue';
import type { Change } from '../games/writing/change';
import type { RetryKey } from '../games/writing/idempotency-key.entity';
import { whyNotSeatCount } from '../rulesets/options';
import type { MatchmakingDto } from '../games/games.dto';
import type { GameView } from '../games/games.schemas';
import { GamesService } from '../games/games.service';
import { STANDARD_CLOCK } from '../games/new-game';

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
  ) {}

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
      if (mine) return this.waitingRoom.withdraw(mine, caller.id).then(plan);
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
}
