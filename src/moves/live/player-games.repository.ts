import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Status } from '../../engine/core/vocabulary';
import { Batcher, lookupBatcher } from '../../platform/database/batcher';

export interface PlayerGame {
  gameId: string;
  seq: number;
  status: Status;
  myTurn: boolean;
  endedAt: Date | null;
}

/** A cursor into a player's ended games. */
export interface EndedCursor {
  endedAt: Date;
  gameId: string;
}

const COLUMNS = `g.id AS "gameId", g.seq, g.status, m.ended_at AS "endedAt", g.turn_player_id IS NOT DISTINCT FROM m.player_id AS "myTurn"`;

/** Each key is a player's id and a time. */
const LIVE_AND_RECENT = `
  SELECT key, ${COLUMNS} FROM unnest($1::text[]) AS key
  CROSS JOIN LATERAL (SELECT split_part(key, ' ', 1)::uuid AS id, split_part(key, ' ', 2)::timestamptz AS since) AS asked
  CROSS JOIN LATERAL (
    SELECT * FROM memberships WHERE player_id = asked.id AND status IN ('waiting', 'active')
    UNION ALL
    SELECT * FROM memberships WHERE player_id = asked.id AND ended_at > asked.since
  ) AS m
  JOIN games g ON g.id = m.game_id
  WHERE m.plays
  ORDER BY m.ended_at, m.created_at`;

/** Each key is a player's id and a game's. */
const NAMED = `
  SELECT key, ${COLUMNS} FROM unnest($1::text[]) AS key
  JOIN memberships m ON m.player_id = split_part(key, ' ', 1)::uuid AND m.game_id = split_part(key, ' ', 2)::uuid
  JOIN games g ON g.id = m.game_id
  WHERE m.plays`;

const ENDED = `
  SELECT ${COLUMNS} FROM (
    SELECT * FROM memberships WHERE player_id = $1 AND plays AND ended_at BETWEEN $2 AND $4 AND (ended_at, game_id) > ($2, $3::uuid)
    ORDER BY ended_at, game_id LIMIT $5
  ) AS m JOIN games g ON g.id = m.game_id
  ORDER BY m.ended_at, m.game_id`;

type Keyed = PlayerGame & { key: string };

/** Reads for players' streams. Streams that ask the same thing at once share one read. */
@Injectable()
export class PlayerGamesRepository {
  private readonly named = lookupBatcher(
    (keys) => this.source.query<Keyed[]>(NAMED, [keys]),
    ({ key }) => key,
  );
  private readonly liveAndRecent = new Batcher(async (keys: string[]) => {
    const games = new Map(keys.map((key): [string, PlayerGame[]] => [key, []]));
    for (const row of await this.source.query<Keyed[]>(LIVE_AND_RECENT, [[...games.keys()]]))
      games.get(row.key)?.push(row);
    return keys.map((key) => games.get(key) ?? []);
  });

  constructor(private readonly source: DataSource) {}

  /** A player's games that ended after a time, in that order, and then the live ones. */
  findLiveAndRecent(playerId: string, endedAfter: number): Promise<PlayerGame[]> {
    return this.liveAndRecent.call(`${playerId} ${new Date(endedAfter).toISOString()}`);
  }

  findOne(playerId: string, gameId: string): Promise<PlayerGame | undefined> {
    return this.named.call(`${playerId} ${gameId}`);
  }

  listEnded(playerId: string, after: EndedCursor, upTo: number, count: number): Promise<PlayerGame[]> {
    return this.source.query(ENDED, [playerId, after.endedAt, after.gameId, new Date(upTo), count]);
  }
}
