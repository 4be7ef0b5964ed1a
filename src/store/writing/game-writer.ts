import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Counter } from 'prom-client';
import type { Bot } from '../../engine/core/vocabulary';
import { isDue } from '../../engine/referee/deadlines';
import { legalMoves } from '../../engine/referee/legal-moves';
import { Referee } from '../../engine/referee/referee';
import { Refusal } from '../../engine/referee/refusal';
import { playerInTurn } from '../../engine/referee/state';
import { Problem } from '../../platform/errors/problem';
import { Metrics } from '../../platform/metrics/metrics';
import { Lines } from '../../platform/scheduling/lines';
import { Clock } from '../../platform/time/clock';
import { Wakeups } from '../../platform/wakeups/wakeups';
import { Bots } from '../bots/bots';
import { facesFrom } from '../dice/dice';
import { type Game, participantsOf, type Update } from '../games/game';
import { GameReader, maySee, type Viewer } from '../games/game-reader';
import { gameTopic, playerTopic } from '../news/topics';
import type { Caller } from '../players/caller';
import { Uptime } from '../uptime/uptime';
import { type Change, transitionsOf } from './change';
import { CommitRepository } from './commit.repository';
import { FirstAnswers } from './first-answers';
import type { RetryKey } from './idempotency-key.entity';

/** Every lost race is another's win, so this is reached only if one game has hundreds of writers at once. */
const MAX_ATTEMPTS = 200;

const GAMES_KEPT = 5000;

export type Action = (referee: Referee, game: Game) => void;

function problemFrom({ code, message, reason }: Refusal, { setup, state }: Game): Problem {
  const isAboutMove = code === 'illegal-move' || code === 'ambiguous-move';
  return new Problem(code, message, {
    seq: state.seq,
    reason,
    ...(isAboutMove && { legalMoves: legalMoves(setup, state) }),
  });
}

/** The one write path, for players, bots and clocks: read, decide, commit, and on a lost race start again. */
@Injectable()
export class GameWriter {
  /** Active games as this instance last stored them. Only `updateFromMemory` reads it. */
  private readonly recent = new LRUCache<string, { game: Game; version: string }>({ max: GAMES_KEPT });
  /** One caller's writes to one game would only race each other. */
  private readonly lines = new Lines();
  private readonly entriesStored: Counter;
  private readonly lostRaces: Counter;

  constructor(
    private readonly reader: GameReader,
    private readonly commits: CommitRepository,
    private readonly firstAnswers: FirstAnswers,
    private readonly bots: Bots,
    private readonly uptime: Uptime,
    private readonly wakeups: Wakeups,
    metrics: Metrics,
    private readonly clock: Clock,
  ) {
    this.entriesStored = metrics.counter('taba_log_entries_total', 'Log entries committed.');
    this.lostRaces = metrics.counter(
      'taba_lost_races_total',
      'Writes that another write, or a used key, came before.',
    );
  }

  /** Stores what `plan` decides. A request whose key is already stored gets its first answer again. */
  async write(key: RetryKey | undefined, plan: () => Promise<Change>, line?: string): Promise<Update> {
    const tryOnce = async (): Promise<Change | null> => this.commit({ ...(await plan()), key });
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      let refusal: Problem | undefined;
      try {
        const stored = await (line ? this.lines.run(line, tryOnce) : tryOnce());
        if (stored) return stored;
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        refusal = error;
      }
      // A used key always stops the commit, so a request that succeeds never needs this read.
      const first = key && (await this.firstAnswers.find(key));
      if (first) return first;
      if (refusal) throw refusal;
    }
    throw new Problem('unavailable', 'too many requests are changing this game at once: try again', {
      retryAfter: 1,
    });
  }

  update(id: string, viewer: Viewer, key: RetryKey | undefined, action: Action): Promise<Update> {
    return this.write(
      key,
      async () => this.decide(await this.open(id, viewer), action),
      `${id} ${viewer.caller?.id}`,
    );
  }

  /**
   * Tries a move with no read at all: the commit itself checks that the game's row is unchanged, and the caller still
   * welcome. Anything but a stored move gives null, so that every refusal comes from `update`, and so from a read.
   */
  async updateFromMemory(
    id: string,
    viewer: Viewer & { caller: Caller },
    key: RetryKey | undefined,
    action: Action,
  ): Promise<Update | null> {
    return this.lines.run(`${id} ${viewer.caller.id}`, async () => {
      const { game, version } = this.recent.get(id) ?? {};
      if (!game || !version || !maySee(game, viewer) || isDue(game.setup, game.state, this.clock.now()))
        return null;
      try {
        const { game: after, moves } = await this.decide(game, action);
        return await this.commit({
          before: game,
          game: after,
          moves,
          key,
          assumes: { version, caller: viewer.caller },
        });
      } catch (error) {
        if (error instanceof Problem) return null;
        throw error;
      }
    });
  }

  /** Reads a game to change it. A deadline that has passed comes first, whether or not a sweep has seen it. */
  async open(id: string, viewer: Viewer): Promise<Game> {
    const game = await this.reader.findToChange(id, viewer);
    return (await this.expireIfDue(game)) ? this.reader.findToChange(id, viewer) : game;
  }

  /** Losing the race here needs no retry: whoever won it saw the same deadline. */
  async expireIfDue(game: Game): Promise<boolean> {
    const now = this.clock.now();
    if (!isDue(game.setup, game.state, now, await this.uptime.resumedAt(now))) return false;
    await this.commit(await this.decide(game, (referee) => referee.expire()));
    return true;
  }

  /** Runs an action through the rules, storing nothing. `newBots` are those that the action will seat. */
  async decide(game: Game, action: Action, newBots: Bot[] = []): Promise<Change> {
    const seed = game.seed ?? '';
    const bots = [...newBots, ...game.state.seats.map((occupant) => occupant?.bot)];
    const choose = await this.bots.chooser(game.setup, seed, bots);
    const referee = new Referee(game.setup, game.state, {
      now: this.clock.now(),
      faces: (thrower, throwNumber, nonce) => facesFrom(seed, thrower, throwNumber, nonce),
      choose,
    });
    try {
      action(referee, game);
    } catch (error) {
      throw error instanceof Refusal ? problemFrom(error, game) : error;
    }
    return { before: game, game: { ...game, state: referee.state }, moves: referee.entries };
  }

  private async commit(change: Change): Promise<Change | null> {
    const stored = await this.commits.commit(change);
    if (stored?.version && stored.game.state.status === 'active')
      this.recent.set(change.game.id, { game: stored.game, version: stored.version });
    else this.recent.delete(change.game.id);
    if (!stored) {
      this.lostRaces.inc();
      return null;
    }
    const { game, moves } = change;
    const players =
      transitionsOf(change).length > 0
        ? participantsOf(game)
        : [playerInTurn(game.state)].filter((id) => id !== null);
    this.wakeups.publish([gameTopic(game.id), ...players.map((id) => `${playerTopic(id)}:${game.id}`)]);
    this.entriesStored.inc(moves.length);
    return stored;
  }
}
