// Runs the statements of holdings.ts, and finds what a player wrote in games.
//
// A removal locks the rows of ended games, in order of id, and after them only the event publisher's lock. It never
// waits for a live game, whose writer may in turn be waiting for the ended game that it is a rematch of.
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { metadataAuthorOf } from '../../games/game';
import { GameEntity } from '../../games/game.entities';
import { KEYS } from '../../games/lists/listings';
import { storeLists } from '../../games/lists/update-lists';
import { waitForConcurrentJoins } from '../../players/players.repository';
import { STATEMENTS } from './holdings';

const TEXTS_AT_ONCE = 5000;

/** Locks the games, and with them those that they are rematches of, which must be unlinked. */
const LOCK = `
  SELECT id, id = ANY ($1) AS "isToGo", setup -> 'metadata' IS NOT NULL AS "hasMetadata" FROM games
  WHERE id = ANY ($1::uuid[] || ARRAY(SELECT rematch_of FROM games WHERE id = ANY ($1)))
    AND status IN ('finished', 'aborted')
  ORDER BY id FOR UPDATE`;

const REMOVE = `
  WITH ${STATEMENTS.removal.map((sql, index) => `step_${index} AS (${sql})`).join(', ')}
  UPDATE games SET rematch_id = NULL WHERE id = ANY ($2) AND rematch_id = ANY ($1)`;

/** A rematch inherits its metadata, so a player's text can be in a game that they never saw. It names the author. */
const REMATCHES_WITH_TEXT = `SELECT id FROM games WHERE rematch_of IS NOT NULL AND setup ->> 'metadataBy' = $1::text`;

const GAMES_TO_ERASE = `
  WITH found AS MATERIALIZED (
    ${REMATCHES_WITH_TEXT}
    UNION SELECT game_id FROM listings WHERE key = $2
    UNION SELECT game_id FROM memberships WHERE player_id = $1::uuid AND status IN ('waiting', 'active')
  ) SELECT id FROM found WHERE $3::uuid IS NULL OR id > $3 ORDER BY id LIMIT $4`;

const HAS_OTHER_PLAYER = `SELECT FROM moves WHERE game_id = $1 AND entry ->> 'playerId' <> $2 LIMIT 1`;

const LAST_SEEN = `
  SELECT greatest(players.seen_at, presence.seen_at) AS "seenAt" FROM players
  LEFT JOIN presence ON presence.id = players.id AND name IS NOT NULL WHERE players.id = $1`;

interface Locked {
  id: string;
  isToGo: boolean;
  hasMetadata: boolean;
}

const idsOf = (rows: { id: string }[]): string[] => rows.map(({ id }) => id);

/**
 * Call it in a transaction that holds the games' rows, so that they get no new event, and call it last, because no event
 * is published from then until the commit.
 */
async function clearCopiesOfMetadata(transaction: EntityManager, gameIds: string[]): Promise<void> {
  if (gameIds.length === 0) return;
  // The publisher's lock. Without it, each of the two could hold a row of the outbox that the other waits for.
  await transaction.query('SELECT FROM event_counter FOR UPDATE');
  for (const sql of STATEMENTS.clearMetadata) await transaction.query(sql, [gameIds]);
}

@Injectable()
export class RemovalRepository {
  constructor(private readonly source: DataSource) {}

  /** Skips a game that is live or already gone, and returns how many it removed. */
  removeGames(gameIds: string[]): Promise<number> {
    return this.source.transaction(async (transaction) => {
      const locked = await transaction.query<Locked[]>(LOCK, [gameIds]);
      const going = locked.filter(({ isToGo }) => isToGo);
      await transaction.query(REMOVE, [idsOf(going), idsOf(locked.filter(({ isToGo }) => !isToGo))]);
      await clearCopiesOfMetadata(transaction, idsOf(going.filter(({ hasMetadata }) => hasMetadata)));
      return going.length;
    });
  }

  async erasePlayers(transaction: EntityManager, playerIds: string[]): Promise<void> {
    for (const sql of STATEMENTS.erasure) await transaction.query(sql, [playerIds]);
  }

  /** Deletes a batch of the texts that a player left outside games, and says whether more may be left. */
  async deleteSomeTexts(playerId: string): Promise<boolean> {
    for (const sql of STATEMENTS.deleteTexts) {
      const [, deleted] = await this.source.query<[unknown, number]>(sql, [[playerId], TEXTS_AT_ONCE]);
      if (deleted === TEXTS_AT_ONCE) return true;
    }
    return false;
  }

  /**
   * A page of the games that a player created or imported, is live in, or wrote the metadata of. It misses none that
   * they are creating or joining just now.
   */
  async listGamesToErase(playerId: string, afterId: string | null, count: number): Promise<string[]> {
    await waitForConcurrentJoins(this.source.manager, playerId);
    return idsOf(await this.source.query(GAMES_TO_ERASE, [playerId, KEYS.creator(playerId), afterId, count]));
  }

  async listRematchesWithText(gameId: string, authorId: string): Promise<string[]> {
    return idsOf(await this.source.query(`${REMATCHES_WITH_TEXT} AND rematch_of = $2`, [authorId, gameId]));
  }

  /** Whether another person ever took a seat, even one that they gave up again. */
  async hasOtherPlayer(gameId: string, playerId: string): Promise<boolean> {
    return (await this.source.query<unknown[]>(HAS_OTHER_PLAYER, [gameId, playerId])).length > 0;
  }

  /** A write that read the game before this, and would copy its metadata somewhere, loses its race and reads it again. */
  clearMetadata(id: string, authorId: string): Promise<void> {
    return this.source.transaction(async (transaction) => {
      const game = await transaction.findOne(GameEntity, {
        where: { id },
        lock: { mode: 'for_no_key_update' },
      });
      if (!game || metadataAuthorOf(game) !== authorId) return;
      const { metadata: _metadata, metadataBy: _metadataBy, ...setup } = game.setup;
      await transaction.update(GameEntity, { id }, { setup });
      await storeLists(transaction, { ...game, setup });
      await clearCopiesOfMetadata(transaction, [id]);
    });
  }

  async findLastSeen(playerId: string): Promise<Date | null> {
    const rows = await this.source.query<{ seenAt: Date | null }[]>(LAST_SEEN, [playerId]);
    return rows.at(0)?.seenAt ?? null;
  }
}
