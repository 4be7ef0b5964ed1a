import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { allSeats } from '../engine/core/vocabulary';
import { expiryOf, WAITING_SECONDS } from '../engine/referee/deadlines';
import { playersOf } from '../engine/referee/state';
import { currentRuleset } from '../engine/rulesets/catalogue';
import type { Game, GameSetup } from '../games/game';
import type { GameView } from '../games/games.schemas';
import { GamesService } from '../games/games.service';
import { dismiss } from '../games/leaving';
import { planGame, STANDARD_CLOCK } from '../games/new-game';
import { requirePermission, type Viewer } from '../games/permissions';
import { isFast, queueOf, type Wish } from '../games/queue';
import { WaitingRoom } from '../games/waiting-room';
import type { Change } from '../games/writing/change';
import { type Action, Decider } from '../games/writing/decider';
import type { RetryKey } from '../games/writing/idempotency-key.entity';
import { Clock } from '../platform/clock';
import { invalidField } from '../platform/errors/problem';
import { PeriodicTasks } from '../platform/jobs/periodic-tasks';
import { KeyedMutex } from '../platform/scheduling/keyed-mutex';
import { type Caller, isOperator, OPERATOR } from '../players/caller';
import { Presence } from '../players/presence/presence';
import { whyNotSeatCount } from '../rulesets/options';
import type { MatchmakingDto } from './matchmaking.dto';
import { SeeksRepository } from './seeks.repository';

const LAPSE_CHECK_MS = 5000;
const TABLES_AT_ONCE = 100;

/** A table reminds as soon as any of its seekers asks, and waits as long as any does. */
function setupWith({ setup, state }: Game, { playerId, expiresAt }: Wish, reminder?: number): GameSetup {
  const isAlone = playersOf(state).every((id) => id === playerId);
  const shared = { ...setup };
  if (reminder !== undefined)
    shared.turnReminderSeconds = isAlone
      ? reminder
      : Math.min(reminder, setup.turnReminderSeconds ?? reminder);
  if (expiresAt && state.status === 'waiting' && (isAlone || expiresAt.getTime() > expiryOf(setup))) {
    const seconds = Math.ceil((expiresAt.getTime() - Date.parse(setup.createdAt)) / 1000);
    shared.expiresInSeconds = Math.min(Math.max(seconds, 1), WAITING_SECONDS.max);
  }
  return shared;
}

/** A seeker joins the oldest table of their queue at which everyone accepts everyone else, or opens one. */
@Injectable()
export class MatchmakingService implements OnApplicationBootstrap {
  /** By queue. Within one instance it saves races that would only be lost. */
  private readonly mutex = new KeyedMutex();

  constructor(
    private readonly games: GamesService,
    private readonly waitingRoom: WaitingRoom,
    private readonly presence: Presence,
    private readonly decider: Decider,
    private readonly seeks: SeeksRepository,
    private readonly clock: Clock,
    private readonly periodic: PeriodicTasks,
  ) {
    waitingRoom.register((game, viewer) => this.tidyingOf(game, viewer));
  }

  onApplicationBootstrap(): void {
    this.periodic.repeat('Freeing the seats of lapsed seeks', LAPSE_CHECK_MS, () => this.dismissLapsed());
  }

  async match(caller: Caller, request: MatchmakingDto, key?: RetryKey): Promise<GameView> {
    requirePermission('game.arrange', caller, request);
    const { seatCount = 2, clock = STANDARD_CLOCK, acceptBots, pointsWithin, ...settings } = request;
    const rules = currentRuleset(request.ruleset);
    const fault = whyNotSeatCount(rules, seatCount);
    if (fault) throw invalidField('seatCount', fault);
    const seats = allSeats(seatCount).map((seat) => (seat === 0 ? 'me' : 'open'));
    const table = { ...settings, rulesVersion: rules.rulesVersion, seats, clock };
    const { setup } = planGame(table, caller.id, this.clock.date()).game;
    const queue = queueOf(setup);
    const wish = { playerId: caller.id, acceptBots: Boolean(caller.isBot || acceptBots), pointsWithin };

    const plan = async (): Promise<Change> => {
      if (isFast(setup)) await this.dismissAbsent(queue);
      const id = await this.seeks.choose(wish, { setup, queue });
      if (!id) return { ...(await this.games.decideCreation(caller, { ...table, queue })), wish };
      const game = await this.waitingRoom.open(id, { caller });
      // A game that has stopped waiting has lost its seeks, and so is not chosen again.
      const isGone = game.state.status !== 'waiting' && (await this.seeks.choose(wish, game)) !== id;
      return isGone ? plan() : this.decideSeat(game, caller, wish, request);
    };
    await this.presence.announce(caller.id);
    return this.mutex.run(queue, () => this.games.store(caller, key, plan));
  }

  private async decideSeat(
    game: Game,
    caller: Caller,
    asked: Wish,
    request: MatchmakingDto,
  ): Promise<Change> {
    const isSeated = playersOf(game.state).includes(caller.id);
    const change = await (isSeated
      ? this.decider.decide(game, () => {})
      : this.games.decideJoin(game, { caller }, {}));
    const seconds = request.expiresInSeconds ?? (isSeated ? undefined : WAITING_SECONDS.usual);
    const wish = { ...asked, expiresAt: seconds === undefined ? undefined : this.clock.date(seconds * 1000) };
    const setup = setupWith(change.game, wish, request.turnReminderSeconds);
    return { ...change, game: { ...change.game, setup }, wish };
  }

  /** From every table of the queue, since one who has gone must not keep a seeker from those who stay. */
  private async dismissAbsent(queue: string): Promise<void> {
    const seeks = await this.seeks.listIn(queue);
    const present = await this.presence.presentAmong(
      seeks.flatMap(({ playerId, gameId }) => [playerId, gameId]),
    );
    const absent = seeks.filter(({ playerId, gameId }) => !present.has(playerId) && !present.has(gameId));
    for (const id of new Set(absent.map(({ gameId }) => gameId))) await this.waitingRoom.open(id, {});
  }

  /** A table can outlast one of its seeks. The delay lets a table that ends with its last seek be aborted as expired. */
  private async dismissLapsed(): Promise<void> {
    for (const id of await this.seeks.findLapsed(this.clock.date(-LAPSE_CHECK_MS), TABLES_AT_ONCE))
      await this.waitingRoom.open(id, { caller: OPERATOR });
  }

  /** A matchmaking game loses the players who are unfit for it and, if it is fast, those who are not online. */
  private async tidyingOf(game: Game, { caller }: Viewer): Promise<Action | undefined> {
    if (game.queue === null) return undefined;
    // A newcomer must not look absent to another instance.
    if (caller && !isOperator(caller)) await this.presence.announce(caller.id);
    const absent = isFast(game.setup) ? await this.absentFrom(game) : [];
    const leaving = absent.length > 0 ? absent : await this.seeks.findUnfit(game);
    const isDeserted = playersOf(game.state).length === 0;
    return leaving.length > 0 || isDeserted ? (referee) => dismiss(referee, leaving) : undefined;
  }

  /** Someone who follows the game without a token may be any of its players, so then nobody counts as absent. */
  private async absentFrom({ id, state }: Game): Promise<string[]> {
    const present = await this.presence.presentAmong([id, ...playersOf(state)]);
    return present.has(id) ? [] : playersOf(state).filter((playerId) => !present.has(playerId));
  }
}
