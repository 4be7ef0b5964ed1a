import { Injectable } from '@nestjs/common';
import { RULESET_IDS } from '../../engine/rulesets/catalogue';
import { Problem } from '../../platform/errors/problem';
import type { TokenEntity } from '../../players/auth/token.entity';
import { TokensRepository } from '../../players/auth/tokens.repository';
import { type BlockRow, BlocksRepository } from '../../players/blocks/blocks.repository';
import { type Caller, OPERATOR_ID } from '../../players/caller';
import { PlayersService } from '../../players/players.service';
import { PlayerRatingsRepository } from '../../players/ratings/player-ratings.repository';
import { NO_POOL } from '../../players/ratings/rating.entity';
import { changeView, summaryOf } from '../../players/ratings/rating.view';
import { type HistoryRow, RatingsRepository } from '../../ratings/ratings.repository';
import { OwnGames } from '../../records/own-games';
import { RecordsService } from '../../records/records.service';
import type { ExportLine } from './player-export.schemas';

const ROWS_AT_ONCE = 200;

type Lines = AsyncGenerator<ExportLine[], void>;

/** A line for each row of a list, a page at a time. */
async function* linesOf<Row>(
  list: (after: Row | undefined) => Promise<Row[]>,
  lineOf: (row: Row) => ExportLine,
): Lines {
  let after: Row | undefined;
  do {
    const rows = await list(after);
    after = rows.at(ROWS_AT_ONCE - 1);
    yield rows.map(lineOf);
  } while (after);
}

/** All that is held on one player. Each line names its fields, so that no secret in a stored row can slip in. */
@Injectable()
export class PlayerExportService {
  constructor(
    private readonly players: PlayersService,
    private readonly tokens: TokensRepository,
    private readonly blocks: BlocksRepository,
    private readonly ratings: PlayerRatingsRepository,
    private readonly history: RatingsRepository,
    private readonly games: OwnGames,
    private readonly records: RecordsService,
  ) {}

  async *read(id: string, viewer: Caller): Lines {
    if (id === OPERATOR_ID)
      throw new Problem('not-found', 'that id stands for the operator, and is no player');
    yield [{ type: 'profile', player: await this.players.read(id, viewer) }];
    yield* this.tokensOf(id);
    yield* this.blocksOf(id);
    for (const pool of await this.ratings.listPools(id)) {
      if (pool !== NO_POOL)
        yield [{ type: 'pool', pool, ...summaryOf(await this.ratings.findFor([id], pool)) }];
      for (const ruleset of RULESET_IDS) yield* this.ratingsOf(id, pool, ruleset);
    }
    yield* this.gamesOf(id);
  }

  private tokensOf(playerId: string): Lines {
    return linesOf<TokenEntity>(
      (after) => this.tokens.listNewest(playerId, after, ROWS_AT_ONCE),
      ({ id, label, createdAt, expiresAt }) => ({
        type: 'token',
        id,
        label,
        createdAt: createdAt.toISOString(),
        expiresAt: expiresAt?.toISOString() ?? null,
      }),
    );
  }

  private blocksOf(playerId: string): Lines {
    return linesOf<BlockRow>(
      (after) => this.blocks.listNewest(playerId, after, ROWS_AT_ONCE),
      ({ id, name, isBot, createdAt }) => ({
        type: 'block',
        player: { id, name, isBot },
        blockedAt: createdAt.toISOString(),
      }),
    );
  }

  private ratingsOf(playerId: string, pool: string, ruleset: string): Lines {
    const filter = { playerId, pool, ruleset, viewerId: playerId };
    return linesOf<HistoryRow>(
      (after) => this.history.listHistory({ ...filter, beforeNumber: after?.number }, ROWS_AT_ONCE),
      (row) => ({
        type: 'rating',
        pool: pool || null,
        ruleset,
        gameId: row.gameId,
        at: row.at.toISOString(),
        ...changeView(row),
      }),
    );
  }

  private async *gamesOf(playerId: string): Lines {
    for await (const batch of this.games.read(playerId)) {
      const lines = batch.map(async (update): Promise<ExportLine> => {
        const { createdBy, visibility } = update.game;
        return { type: 'game', createdBy, visibility, record: await this.records.recordFrom(update) };
      });
      yield Promise.all(lines);
    }
  }
}
