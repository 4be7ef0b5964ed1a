import { Injectable } from '@nestjs/common';
import { type Page, pageOf, type PageQuery, readCursor } from '../../platform/http/page';
import { UUID_SOURCE } from '../../schema/shorthands';
import type { Caller } from '../../store/players/caller';
import { PlayersRepository } from '../../store/players/players.repository';
import { ratingOf } from '../../store/standings/standing';
import { StandingsRepository } from '../../store/standings/standings.repository';
import { changeView, ratingView } from './rating.view';
import type { LeaderboardQuery } from './ratings.dto';
import type { Leader, RatingChangeView } from './ratings.schemas';

const LEADER_CURSOR = new RegExp(
  `^(\\d{1,9}) (-?\\d{1,9}(?:\\.\\d{1,30})?(?:e-\\d{1,2})?) (${UUID_SOURCE})$`,
);

@Injectable()
export class RatingsService {
  constructor(
    private readonly standings: StandingsRepository,
    private readonly players: PlayersRepository,
  ) {}

  async history(
    playerId: string,
    ruleset: string,
    caller: Caller | undefined,
    { cursor, limit }: PageQuery,
  ): Promise<Page<RatingChangeView>> {
    await this.players.require(playerId);
    const beforeNumber =
      cursor === undefined ? undefined : Number(readCursor(cursor, /^rated (\d{1,9})$/)[0]);
    const rows = await this.standings.listHistory(
      { playerId, ruleset, viewerId: caller?.id, beforeNumber },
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
    { cursor, limit, provisional }: LeaderboardQuery,
  ): Promise<Page<Leader>> {
    const [lastRank = 0, rating, id] = cursor === undefined ? [] : readCursor(cursor, LEADER_CURSOR);
    const rows = await this.standings.listLeaders({ ruleset, provisional, below: { rating, id } }, limit + 1);
    const leaders = rows.map((row, index) => ({
      rank: Number(lastRank) + index + 1,
      player: { id: row.id, name: row.name },
      ...ratingView(ratingOf(row)),
    }));
    return pageOf(leaders, limit, (leader) => `${leader.rank} ${leader.rating} ${leader.player.id}`);
  }
}
