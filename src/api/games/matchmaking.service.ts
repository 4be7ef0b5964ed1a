import { Injectable } from '@nestjs/common';
import { Decider } from '../../domain/games/decider';
import { GameWriter } from '../../domain/games/game-writer';
import { dismiss } from '../../domain/games/leaving';
import { allSeats } from '../../engine/core/vocabulary';
import { playersOf, seatsOf } from '../../engine/referee/state';
import { currentRuleset } from '../../engine/rulesets/catalogue';
import { invalidField } from '../../platform/errors/problem';
import { KeyedMutex } from '../../platform/scheduling/keyed-mutex';
import type { Game } from '../../store/games/game';
import { GameListsRepository } from '../../store/lists/game-lists.repository';
import type { Caller } from '../../store/players/caller';
import { Presence } from '../../store/presence/presence';
import type { Change } from '../../store/writing/change';
import type { RetryKey } from '../../store/writing/idempotency-key.entity';
import { whyNotSeatCount } from '../rulesets/options';
import type { MatchmakingDto } from './games.dto';
import type { GameView } from './games.schemas';
import { GamesService } from './games.service';
import { STANDARD_CLOCK } from './new-game';

/**
 * A queue is a ruleset, a number of seats, and rated or not. A unique index allows each queue one waiting game, so of two
 * players who open one at once, the second starts again and joins the first.
 */
@Injectable()
export class MatchmakingService {
  /** By queue. Within one instance it saves races that would only be lost. */
  private readonly mutex = new KeyedMutex();

  constructor(
    private readonly repository: GameListsRepository,
    private readonly games: GamesService,
    private readonly writer: GameWriter,
    private readonly presence: Presence,
    private readonly decider: Decider,
  ) {}

  async match(
    caller: Caller,
    { ruleset, seatCount = 2, rated = false }: MatchmakingDto,
    key?: RetryKey,
  ): Promise<GameView> {
    const rules = currentRuleset(ruleset);
    const fault = whyNotSeatCount(rules, seatCount);
    if (fault) throw invalidField('seatCount', fault);
    const queue = `${ruleset}/${seatCount}/${rated ? 'rated' : 'unrated'}`;
    const seats = allSeats(seatCount).map((seat) => (seat === 0 ? 'me' : 'open'));
    const plan = async (): Promise<Change> =>
      (await this.decideJoin(caller, queue)) ??
      this.games.decideCreation(caller, {
        ruleset,
        rulesVersion: rules.rulesVersion,
        seats,
        rated,
        clock: STANDARD_CLOCK,
        queue,
      });
    await this.presence.announce(caller.id);
    return this.mutex.run(queue, () => this.games.store(caller, key, plan));
  }

  private async decideJoin(caller: Caller, queue: string): Promise<Change | undefined> {
    const game = await this.waitingGame(caller, queue);
    if (!game) return undefined;
    const isAlreadyWaiting = seatsOf(game.state, caller.id).length > 0;
    return isAlreadyWaiting
      ? this.decider.decide(game, () => {})
      : this.games.decideJoin(game, { caller }, {});
  }

  /** The queue's waiting game, after freeing the seats of players who have gone offline. */
  private async waitingGame(caller: Caller, queue: string): Promise<Game | undefined> {
    const id = await this.repository.findWaitingIn(queue);
    const game = id && (await this.writer.open(id, { caller }));
    if (!game || game.state.status !== 'waiting') return undefined;
    const playerIds = playersOf(game.state);
    const present = await this.presence.presentAmong([game.id, ...playerIds]);
    const absent = present.has(game.id) ? [] : playerIds.filter((playerId) => !present.has(playerId));
    if (playerIds.length > 0 && absent.length === 0) return game;
    await this.writer.update(game.id, { caller }, (referee) => {
      if (referee.state.seq === game.state.seq) dismiss(referee, absent);
    });
    return this.waitingGame(caller, queue);
  }
}
