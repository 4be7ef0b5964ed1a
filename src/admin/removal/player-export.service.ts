import { Injectable } from '@nestjs/common';
import { type Static, type TObject, type TProperties, Type } from '@sinclair/typebox';
import { RULESET_IDS } from '../../engine/rulesets/catalogue';
import { VISIBILITIES } from '../../games/game';
import { Problem } from '../../platform/errors/problem';
import { discriminated } from '../../platform/schema/merge';
import { nullable, object, oneOf, text, time, uuid } from '../../platform/schema/shorthands';
import type { TokenEntity } from '../../players/auth/token.entity';
import { TokensRepository } from '../../players/auth/tokens.repository';
import { type BlockRow, BlocksRepository } from '../../players/blocks/blocks.repository';
import { type Caller, OPERATOR_ID } from '../../players/caller';
import { playerRefSchema, playerSchema } from '../../players/players.dto';
import { PlayersService } from '../../players/players.service';
import { PlayerRatingsRepository } from '../../players/ratings/player-ratings.repository';
import { NO_POOL } from '../../players/ratings/rating.entity';
import {
  changeView,
  ratingChangeFields,
  ratingsSchema,
  statsSchema,
  summaryOf,
} from '../../players/ratings/rating.view';
import { type HistoryRow, RatingsRepository } from '../../ratings/ratings.repository';
import { OwnGames } from '../../records/own-games';
import { type GameRecord, recordSchema } from '../../records/record';
import { RecordsService } from '../../records/records.service';
import { EXPORT_PARTS, type ExportPart } from './holdings';
import { RemovalRepository } from './removal.repository';

const LINES = {
  profile: {
    player: playerSchema,
    seenAt: nullable(
      time(),
      'When they were last seen. It may be a few seconds behind, and is null if no time is stored.',
    ),
  },
  token: {
    id: uuid(),
    label: nullable(text()),
    createdAt: time(),
    expiresAt: nullable(time(), 'Null if it never expires.'),
  },
  block: { player: playerRefSchema, blockedAt: time() },
  pool: { pool: text(), stats: statsSchema, ratings: ratingsSchema },
  rating: {
    pool: nullable(text()),
    ruleset: oneOf(RULESET_IDS),
    gameId: nullable(uuid(), 'Null if the game has been removed.'),
    at: time(),
    ...ratingChangeFields,
  },
  game: { createdBy: uuid(), visibility: oneOf(VISIBILITIES), record: Type.Unsafe<GameRecord>(recordSchema) },
} satisfies Record<string, TProperties>;

type Lines = typeof LINES;
export type ExportLine = {
  [Name in keyof Lines]: { type: Name } & Static<TObject<Lines[Name]>>;
}[keyof Lines];

export const exportLineSchema = discriminated<ExportLine>(
  'type',
  Object.entries(LINES).map(([type, fields]) => [
    type,
    object({ type: oneOf([type]), ...fields }, { title: `Exported${type[0].toUpperCase()}${type.slice(1)}` }),
  ]),
  { title: 'PlayerExportLine' },
);

const ROWS_AT_ONCE = 200;

type Pages = AsyncGenerator<ExportLine[], void>;

/** A line for each row of a list, a page at a time. */
async function* linesOf<Row>(
  list: (after: Row | undefined) => Promise<Row[]>,
  lineOf: (row: Row) => ExportLine,
): Pages {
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
    private readonly repository: RemovalRepository,
    private readonly players: PlayersService,
    private readonly tokens: TokensRepository,
    private readonly blocks: BlocksRepository,
    private readonly ratings: PlayerRatingsRepository,
    private readonly history: RatingsRepository,
    private readonly games: OwnGames,
    private readonly records: RecordsService,
  ) {}

  async *read(id: string, viewer: Caller): Pages {
    if (id === OPERATOR_ID)
      throw new Problem('not-found', 'that id stands for the operator, and is no player');
    const parts: Record<ExportPart, () => Pages> = {
      profile: () => this.profileOf(id, viewer),
      tokens: () => this.tokensOf(id),
      blocks: () => this.blocksOf(id),
      ratings: () => this.poolsOf(id),
      games: () => this.gamesOf(id),
    };
    for (const part of EXPORT_PARTS) yield* parts[part]();
  }

  private async *profileOf(playerId: string, viewer: Caller): Pages {
    const player = await this.players.read(playerId, viewer);
    const seenAt = await this.repository.findLastSeen(playerId);
    yield [{ type: 'profile', player, seenAt: seenAt?.toISOString() ?? null }];
  }

  private tokensOf(playerId: string): Pages {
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

  private blocksOf(playerId: string): Pages {
    return linesOf<BlockRow>(
      (after) => this.blocks.listNewest(playerId, after, ROWS_AT_ONCE),
      ({ id, name, isBot, createdAt }) => ({
        type: 'block',
        player: { id, name, isBot },
        blockedAt: createdAt.toISOString(),
      }),
    );
  }

  private async *poolsOf(playerId: string): Pages {
    for (const pool of await this.ratings.listPools(playerId)) {
      if (pool !== NO_POOL)
        yield [{ type: 'pool', pool, ...summaryOf(await this.ratings.findFor([playerId], pool)) }];
      for (const ruleset of RULESET_IDS) yield* this.ratingsOf(playerId, pool, ruleset);
    }
  }

  private ratingsOf(playerId: string, pool: string, ruleset: string): Pages {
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

  private async *gamesOf(playerId: string): Pages {
    for await (const batch of this.games.read(playerId)) {
      const lines = batch.map(async (update): Promise<ExportLine> => {
        const { createdBy, visibility } = update.game;
        return { type: 'game', createdBy, visibility, record: await this.records.recordFrom(update) };
      });
      yield Promise.all(lines);
    }
  }
}
