import { Injectable } from '@nestjs/common';
import type { Entry } from '../engine/referee/entry';
import { replay } from '../engine/referee/evolve';
import { initialState } from '../engine/referee/state';
import { invalidParameter, Problem } from '../platform/errors/problem';
import type { Requester } from '../platform/scheduling/requester';
import { Scheduler } from '../platform/scheduling/scheduler';
import { asOf, type Game } from './game';
import { LogRepository, MAX_BATCHED_ENTRIES } from './log.repository';
import { isOperator } from '../players/caller';
import { Presence } from '../players/presence/presence';
import { may, noSuchGame, requirePermission, type Viewer } from './permissions';

const ENTRIES_AT_ONCE = 400;

/** The only way from a request to a game, so that a private one is hidden on every route alike. */
@Injectable()
export class GameReader {
  constructor(
    private readonly log: LogRepository,
    private readonly presence: Presence,
    private readonly scheduler: Scheduler,
  ) {}

  /**
   * Reading a game that waits in matchmaking keeps its players online, since they may follow it with no token, or
   * through the operator. A player who does send a token is online by that, and says nothing of anyone else.
   */
  async find(id: string, viewer: Viewer): Promise<Game> {
    const game = await this.findToChange(id, viewer);
    const isInMatchmaking = game.queue !== null && game.state.status === 'waiting';
    if (isInMatchmaking && (!viewer.caller || isOperator(viewer.caller))) this.presence.see(id);
    return game;
  }

  async findToChange(id: string, viewer: Viewer): Promise<Game> {
    const game = await this.findIfVisible(id, viewer);
    if (game) return game;
    throw new Problem(...noSuchGame(id));
  }

  async findIfVisible(id: string, viewer: Viewer): Promise<Game | undefined> {
    const game = await this.log.findGame(id);
    return game && may('game.see', game, viewer) ? game : undefined;
  }

  /** For analysis, review and forks. */
  async findToStudy(id: string, viewer: Viewer): Promise<Game> {
    const game = await this.find(id, viewer);
    requirePermission('game.study', game);
    return game;
  }

  /** The game now, or as replayed from its log up to entry `at`. */
  async at(game: Game, at: number | undefined, refuse = invalidParameter): Promise<Game> {
    if (at === undefined) return game;
    if (at > game.state.seq) throw refuse('at', `must be from 0 to ${game.state.seq}, the game's seq`);
    return this.replayed(game, at);
  }

  async replayed(game: Game, at: number): Promise<Game> {
    let state = initialState(game.setup);
    for await (const entries of this.pages(game.id, 0, at)) state = replay(game.setup, entries, state);
    return asOf(game, state);
  }

  /** The entries after `afterSeq`, and none later than the game as it was read. */
  async entries(game: Game, afterSeq = 0, count = Infinity): Promise<Entry[]> {
    const entries: Entry[] = [];
    for await (const page of this.pages(game.id, afterSeq, Math.min(afterSeq + count, game.state.seq)))
      entries.push(...page);
    return entries;
  }

  /** `entries` for a quick route: it waits for a slot if they are many. */
  scheduledEntries(requester: Requester, game: Game, afterSeq: number, count = Infinity): Promise<Entry[]> {
    const read = (): Promise<Entry[]> => this.entries(game, afterSeq, count);
    return Math.min(count, game.state.seq - afterSeq) > MAX_BATCHED_ENTRIES
      ? this.scheduler.run(requester, read)
      : read();
  }

  /** A long log is read in pages, so that other requests get the process, and the embedded database, in between. */
  private async *pages(gameId: string, afterSeq: number, lastSeq: number): AsyncGenerator<Entry[]> {
    for (let seq = afterSeq; seq < lastSeq; seq += ENTRIES_AT_ONCE) {
      const page = await this.log.entries(gameId, seq, Math.min(seq + ENTRIES_AT_ONCE, lastSeq));
      // The game can be removed after its row was read.
      if (page.length === 0 && !(await this.log.findGame(gameId))) throw new Problem(...noSuchGame(gameId));
      yield page;
    }
  }
}
