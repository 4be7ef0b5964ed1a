import { Injectable } from '@nestjs/common';
import { isLive } from '../../engine/core/vocabulary';
import { LogRepository } from '../../games/log.repository';
import { Clock } from '../../platform/clock';
import type { Requester } from '../../platform/scheduling/requester';
import { Scheduler } from '../../platform/scheduling/scheduler';
import { type EndedCursor, type PlayerGame, PlayerGamesRepository } from './player-games.repository';
import type { Feed, FeedBatch } from './streamer';

/** A game's ending time is taken before its commit, so each full read looks back this far for late arrivals. */
const LOOK_BACK_MS = 60_000;
/** Look-back times are rounded to this, so that several streams of one player make the same query, and can share it. */
const ROUNDING_MS = 10_000;
const ENDED_AT_ONCE = 100;
const LAST_ID = 'ffffffff-ffff-ffff-ffff-ffffffffffff';

/** A game as the stream reports it. `isGone` says that the player has left it, or that it was removed. */
type News = PlayerGame & { isGone?: boolean };

const lookBackFrom = (time: number): number => Math.floor((time - LOOK_BACK_MS) / ROUNDING_MS) * ROUNDING_MS;

const hasChanged = (game: PlayerGame, known: PlayerGame | undefined): boolean =>
  !known ||
  known.status !== game.status ||
  ((game.myTurn || game.status === 'waiting') && known.seq !== game.seq);

/**
 * The stream of one player's games. It first sends the games that ended while the client was away, page by page, then
 * the live ones, and then each change. An event's id is the latest ending time sent so far, so a resumed stream knows
 * which endings it still owes.
 */
class PlayerFeed implements Feed {
  private readonly resumeAfter: number;
  private sentUpTo: number;
  private readAt: number;
  private backlog?: EndedCursor;
  private known?: Map<string, PlayerGame>;

  constructor(
    private readonly games: PlayerGamesRepository,
    private readonly log: LogRepository,
    private readonly clock: Clock,
    private readonly scheduler: Scheduler,
    private readonly playerId: string,
    resumeAfter: number | undefined,
    private readonly requester: Requester,
  ) {
    this.readAt = clock.now();
    this.sentUpTo = this.resumeAfter = Math.min(resumeAfter ?? Infinity, this.readAt);
    if (this.resumeAfter < lookBackFrom(this.readAt))
      this.backlog = { endedAt: new Date(this.resumeAfter), gameId: LAST_ID };
  }

  async read(hints: string[] | null): Promise<FeedBatch> {
    const { backlog, known } = this;
    if (backlog)
      return this.batchOf(await this.scheduler.run(this.requester, () => this.readBacklog(backlog)), true);
    if (!known) return this.batchOf(await this.scheduler.run(this.requester, () => this.readAll()));
    // A full read now and then also drops ended games from memory.
    if (!hints || this.clock.now() - this.readAt > LOOK_BACK_MS) return this.batchOf(await this.readAll());
    return this.batchOf(await this.readHinted(hints, known));
  }

  private async readBacklog(after: EndedCursor): Promise<PlayerGame[]> {
    const games = await this.games.listEnded(this.playerId, after, lookBackFrom(this.readAt), ENDED_AT_ONCE);
    const last = games.at(ENDED_AT_ONCE - 1);
    this.backlog = last?.endedAt ? { endedAt: last.endedAt, gameId: last.gameId } : undefined;
    return games;
  }

  private async readAll(): Promise<News[]> {
    const now = this.clock.now();
    const games = await this.games.findLiveAndRecent(this.playerId, lookBackFrom(this.readAt));
    const { known } = this;
    const found = new Map(games.map((game) => [game.gameId, game]));
    const gone = await this.newsOfMissing(
      [...(known?.values() ?? [])].filter(({ gameId }) => !found.has(gameId)),
    );
    this.known = found;
    this.readAt = Math.max(this.readAt, now);
    const fresh = games.filter((game) =>
      known
        ? hasChanged(game, known.get(game.gameId))
        : (game.endedAt?.getTime() ?? Infinity) > this.resumeAfter,
    );
    return [...gone, ...fresh];
  }

  private async readHinted(gameIds: string[], known: Map<string, PlayerGame>): Promise<News[]> {
    const games = await Promise.all(gameIds.map((id) => this.games.findOne(this.playerId, id)));
    const fresh = games.filter(
      (game): game is PlayerGame => game !== undefined && hasChanged(game, known.get(game.gameId)),
    );
    const gone = await this.newsOfMissing(
      gameIds.flatMap((id, index) => (!games[index] && known.get(id)) || []),
    );
    games.forEach((game, index) => (game ? known.set(game.gameId, game) : known.delete(gameIds[index])));
    return [...gone, ...fresh];
  }

  /**
   * A game is missing from a read if the player left it, or if it was removed. Removing a live game aborts it first, but
   * it is often gone before this stream can read that, so the abort is reported from here.
   */
  private newsOfMissing(missing: PlayerGame[]): Promise<News[]> {
    return Promise.all(
      missing
        .filter(({ status }) => isLive(status))
        .map(async (game): Promise<News> => {
          const stored = await this.log.findGame(game.gameId);
          const { seq, status } = stored?.state ?? { seq: game.seq + 1, status: 'aborted' };
          return { ...game, seq, status, myTurn: false, isGone: true };
        }),
    );
  }

  private batchOf(games: News[], hasMore = false): FeedBatch {
    const events = games.map(({ gameId, seq, status, myTurn, isGone, endedAt }) => {
      this.sentUpTo = Math.max(this.sentUpTo, endedAt?.getTime() ?? 0);
      return { id: this.sentUpTo, data: { gameId, seq, status, myTurn, isMine: !isGone } };
    });
    return { events, hasMore };
  }
}

@Injectable()
export class PlayerFeeds {
  constructor(
    private readonly games: PlayerGamesRepository,
    private readonly log: LogRepository,
    private readonly clock: Clock,
    private readonly scheduler: Scheduler,
  ) {}

  open(playerId: string, resumeAfter: number | undefined, requester: Requester): Feed {
    return new PlayerFeed(this.games, this.log, this.clock, this.scheduler, playerId, resumeAfter, requester);
  }
}
