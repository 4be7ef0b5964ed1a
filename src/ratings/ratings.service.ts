import { Injectable } from '@nestjs/common';
import { invalidParameter, Problem } from '../platform/errors/problem';
import { type Page, pageOf, readCursor } from '../platform/http/page';
import { UUID_SOURCE } from '../platform/schema/shorthands';
import type { Caller } from '../players/caller';
import { PlayersRepository } from '../players/players.repository';
import { ratingOf } from '../players/ratings/rating';
import { changeView, ratingView } from '../players/ratings/rating.view';
import { type Leaderboard, LeaderboardsRepository, type LeaderCursor } from './leaderboards.repository';
import { type LeaderboardQuery, RatingHistoryQuery, VersusQuery } from './ratings.dto';
import { RatingsRepository } from './ratings.repository';
import type { Leader, RatingChangeView } from './ratings.schemas';
import { type Score, VersusRepository } from './versus.repository';

const LEADER_CURSOR = new RegExp(
  `^(\\d{1,9}) (-?\\d{1,9}(?:\\.\\d{1,30})?(?:e-\\d{1,2})?) (${UUID_SOURCE}) (\\d{1,9})$`,
);

function readLeaderCursor(cursor: string): LeaderCursor {
  const [rank, rating, id, position] = readCursor(cursor, LEADER_CURSOR);
  return { rank: Number(rank), rating, id, position: Number(position) };
}

@Injectable()
export class RatingsService {
  constructor(
    private readonly ratings: RatingsRepository,
    private readonly leaderboards: LeaderboardsRepository,
    private readonly scores: VersusRepository,
    private readonly players: PlayersRepository,
  ) {}

  async history(
    playerId: string,
    ruleset: string,
    caller: Caller | undefined,
    { cursor, limit, pool }: RatingHistoryQuery,
  ): Promise<Page<RatingChangeView>> {
    await this.players.require(playerId);
    const beforeNumber =
      cursor === undefined ? undefined : Number(readCursor(cursor, /^rated (\d{1,9})$/)[0]);
    const rows = await this.ratings.listHistory(
      { playerId, pool, ruleset, viewerId: caller?.id, beforeNumber },
      limit + 1,
    );
    const page = pageOf(rows, limit, ({ number }) => `rated ${number}`);
    return {
      ...page,
      items: page.items.map((row) => ({ gameId: row.gameId, at: row.at.toISOString(), ...changeView(row) })),
    };
  }

  async leaderboard(
    ruleset: string,
    { cursor, limit, around, ...filter }: LeaderboardQuery,
  ): Promise<Page<Leader>> {
    const board = { ruleset, ...filter };
    const last =
      cursor === undefined ? await this.cursorAround(board, around, limit) : readLeaderCursor(cursor);
    const rows = await this.leaderboards.listBelow(board, last, limit + 1);
    const rowsAbove = last?.position ?? 0;
    let [rank, rating] = [last?.rank ?? 0, Number(last?.rating)];
    const leaders = rows.map((row, index): Leader => {
      if (row.rating !== rating) [rank, rating] = [rowsAbove + index + 1, row.rating];
      return { rank, player: { id: row.id, name: row.name, isBot: row.isBot }, ...ratingView(ratingOf(row)) };
    });
    return pageOf(
      leaders,
      limit,
      (leader) => `${leader.rank} ${leader.rating} ${leader.player.id} ${rowsAbove + limit}`,
    );
  }

  async versus(
    playerId: string,
    otherId: string,
    caller: Caller | undefined,
    query: VersusQuery,
  ): Promise<Score> {
    for (const id of [playerId, otherId]) await this.players.require(id);
    if (otherId === playerId) throw invalidParameter('otherId', 'must be another player');
    return this.scores.scoreOf({ ...query, playerId, otherId, viewerId: caller?.id });
  }

  private async cursorAround(
    board: Leaderboard,
    playerId: string | undefined,
    limit: number,
  ): Promise<LeaderCursor | undefined> {
    if (playerId === undefined) return undefined;
    const place = await this.leaderboards.findPlace(board, playerId);
    if (!place)
      throw new Problem(
        'not-found',
        `player ${playerId} is not on this leaderboard: they have no such rating, or are hidden`,
      );
    return this.leaderboards.cursorAbove(board, place, Math.floor((limit - 1) / 2));
  }
}
