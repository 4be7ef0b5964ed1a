// The write path, through which players, bots and clocks all change a game. It has three steps: read the game, decide
// what happens (`Decider`), and commit the new entries on condition that the game has not changed since it was read
// (`Committer`). A writer that loses that race starts again. No lock is held in between, so any number of instances can
// write to one game, and nothing is answered or streamed before it is on disk.
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Counter } from 'prom-client';
import { DEADLINE_LAG_MS, dueTime, isDue, isPaused } from '../../engine/referee/deadlines';
import { evolve } from '../../engine/referee/evolve';
import { playerInTurn } from '../../engine/referee/state';
import { Clock } from '../../platform/clock';
import { Problem } from '../../platform/errors/problem';
import { Metrics } from '../../platform/metrics';
import { KeyedMutex } from '../../platform/scheduling/keyed-mutex';
import { gameTopic, playerTopic } from '../../platform/wakeups/topics';
import { Wakeups } from '../../platform/wakeups/wakeups';
import { OPERATOR } from '../../players/caller';
import { Uptime } from '../deadlines/uptime';
import { asOf, type Game, participantsOf, type Update } from '../game';
import { GameReader } from '../game-reader';
import { type AuthenticatedViewer, may, type Viewer } from '../permissions';
import { type Change, transitionsOf } from './change';
import { Committer } from './committer';
import { type Action, Decider } from './decider';
import { FirstAnswers } from './first-answers';
import type { RetryKey } from './idempotency-key.entity';

/** Each lost race is another writer's win, so this is reached only if one game has hundreds of writers at once. */
const MAX_ATTEMPTS = 200;
const GAMES_CACHED = 5000;

interface WriteOptions {
  key?: RetryKey;
  /** For a write that holds no slot of the scheduler: throw `TooLong` rather than make or replay more entries. */
  maxEntries?: number;
  /** For a move: when it had arrived whole. It is in time if that was, and it may leave the game paused: see `resume`. */
  arrivedAt?: number;
}

@Injectable()
export class GameWriter {
  /** Active games as this instance last stored them, with the version of their rows. */
  private readonly cache = new LRUCache<string, { game: Game; version: string }>({ max: GAMES_CACHED });
  /** By game and caller, since one caller's writes to one game would only race each other. */
  private readonly mutex = new KeyedMutex();
  private readonly entriesStored: Counter;
  private readonly lostRaces: Counter;

  constructor(
    private readonly reader: GameReader,
    private readonly decider: Decider,
    private readonly committer: Committer,
    private readonly firstAnswers: FirstAnswers,
    private readonly uptime: Uptime,
    private readonly wakeups: Wakeups,
    private readonly clock: Clock,
    metrics: Metrics,
  ) {
    this.entriesStored = metrics.counter('taba_log_entries_total', 'Log entries committed.');
    this.lostRaces = metrics.counter(
      'taba_lost_races_total',
      'Writes that another write, or a used key, came before.',
    );
  }

  /** Stores the change that `plan` reads and decides. A request whose key is already stored gets its first answer. */
  write(plan: () => Promise<Change>, options: WriteOptions = {}): Promise<Update> {
    return this.untilStored(async () => this.commit({ ...(await plan()), key: options.key }), options);
  }

  /** Applies an action to a stored game. */
  update(id: string, viewer: Viewer, action: Action, options: WriteOptions = {}): Promise<Update> {
    const attempt = async (): Promise<Change | null> =>
      this.commit(await this.decide(await this.open(id, viewer, options), action, options));
    return this.untilStored(() => this.mutex.run(`${id} ${viewer.caller?.id}`, attempt), options);
  }

  /**
   * For a job, whose game may have been removed. It commits even if the action adds no entry, and so starts again if a
   * player is taking a seat just then.
   */
  async updateIfThere(id: string, action: Action): Promise<void> {
    try {
      await this.update(id, { caller: OPERATOR }, action);
    } catch (error) {
      if (!(error instanceof Problem && error.code === 'not-found')) throw error;
    }
  }

  /**
   * One attempt at `update` that skips the read, which saves a move a fifth of its cost. The commit itself checks that
   * the game's row is still the cached version, and that the caller's token still works. Anything but a stored move
   * gives null, so that no refusal rests on the cache.
   */
  updateFromCache(
    id: string,
    viewer: AuthenticatedViewer,
    action: Action,
    options: WriteOptions,
  ): Promise<Update | null> {
    return this.mutex.run(`${id} ${viewer.caller.id}`, async () => {
      const { game, version } = this.cache.get(id) ?? {};
      if (!game || !version || !may('game.see', game, viewer)) return null;
      if (
        isPaused(game.setup, game.state) ||
        isDue(game.setup, game.state, options.arrivedAt ?? this.clock.now())
      )
        return null;
      try {
        const change = await this.decide(game, action, options);
        return await this.commit(Object.assign(change, { assumes: { version, caller: viewer.caller } }));
      } catch (error) {
        if (error instanceof Problem) return null;
        throw error;
      }
    });
  }

  /** Reads a game in order to change it. A pause is ended first, and a deadline applied, even if no sweep has seen it. */
  async open(id: string, viewer: Viewer, options: WriteOptions = {}): Promise<Game> {
    const { maxEntries, arrivedAt = this.clock.now() } = options;
    for (;;) {
      const game = await this.reader.findToChange(id, viewer);
      if (!isPaused(game.setup, game.state)) {
        const due = await this.dueTime(game);
        if (due === null || arrivedAt < due) return game;
        const lagMs = due + DEADLINE_LAG_MS - this.clock.now();
        if (lagMs > 0 && game.state.status === 'active') {
          // Only a late move needs the deadline applied first, and any other write may be holding a slot.
          if (options.arrivedAt === undefined) return game;
          await sleep(lagMs);
          continue;
        }
      }
      await this.expire(game, maxEntries);
    }
  }

  /** Adds to a move that paused its game the follow-ups that it left out, whoever stores them. Call it in a slot. */
  async resume(update: Update): Promise<Update> {
    const { game: paused, moves } = update;
    if (!isPaused(paused.setup, paused.state)) return update;
    const game = await this.open(paused.id, { caller: OPERATOR });
    const all = [...moves];
    let { state } = paused;
    for (const entry of await this.reader.entries(game, state.seq)) {
      if (!isPaused(game.setup, state)) break;
      state = evolve(game.setup, state, entry);
      all.push(entry);
    }
    return { game: asOf(game, state), moves: all };
  }

  /** When the server must act on a game, allowing for any outage. */
  async dueTime({ setup, state }: Game): Promise<number | null> {
    return dueTime(setup, state, await this.uptime.downtime());
  }

  /** Does what is due in a game. A lost race needs no retry here: the winner saw the same. */
  async expire(game: Game, maxEntries?: number): Promise<void> {
    await this.commit(await this.decider.decide(game, (referee) => referee.expire(), { maxEntries }));
  }

  private async decide(game: Game, action: Action, options: WriteOptions): Promise<Change> {
    const { key, maxEntries, arrivedAt } = options;
    return Object.assign(await this.decider.decide(game, action, { maxEntries, arrivedAt }), { key });
  }

  private async untilStored(
    attempt: () => Promise<Change | null>,
    { key, maxEntries }: WriteOptions,
  ): Promise<Update> {
    for (let count = 0; count < MAX_ATTEMPTS; count++) {
      let refusal: Problem | undefined;
      try {
        const stored = await attempt();
        if (stored) return stored;
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        refusal = error;
      }
      // A used key always stops the commit, so a request that succeeds never needs this read.
      const first = key && (await this.firstAnswers.find(key, maxEntries));
      if (first) return first;
      if (refusal) throw refusal;
    }
    throw new Problem('unavailable', 'too many requests are changing this game at once: try again', {
      retryAfter: 1,
    });
  }

  /** Gives null for a lost race. */
  private async commit(change: Change): Promise<Change | null> {
    const stored = await this.committer.commit(change);
    if (stored?.version && stored.game.state.status === 'active')
      this.cache.set(change.game.id, { game: stored.game, version: stored.version });
    else this.cache.delete(change.game.id);
    if (!stored) {
      this.lostRaces.inc();
      return null;
    }
    const { game, moves } = change;
    const players =
      transitionsOf(change).length > 0
        ? [...new Set([change.before, game].flatMap(participantsOf))]
        : [playerInTurn(game.state)].filter((id) => id !== null);
    this.wakeups.publish([gameTopic(game.id), ...players.map((id) => `${playerTopic(id)}:${game.id}`)]);
    this.entriesStored.inc(moves.length);
    await this.committer.afterCommit(stored);
    return stored;
  }
}
