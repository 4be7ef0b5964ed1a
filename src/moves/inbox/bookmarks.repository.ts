import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Actor } from '../../engine/core/vocabulary';
import type { Entry, MoveEntry } from '../../engine/referee/entry';
import { rulesetOf } from '../../engine/rulesets/catalogue';
import type { Game } from '../../games/game';
import type { BookmarkEntity } from './bookmark.entity';

export interface FoundMove {
  gameId: string;
  entry: Entry & MoveEntry;
  /** Who made the entry before it. */
  previousBy: Actor;
  /** The game's bookmark, unless that is beyond this move. */
  bookmark: Omit<BookmarkEntity, 'gameId'> | null;
}

const LAST_MOVES = `
  SELECT id AS "gameId", entry,
    (SELECT entry ->> 'by' FROM moves WHERE game_id = id AND seq = move.seq - 1) AS "previousBy",
    (SELECT json_build_object('seq', seq, 'play', play) FROM bookmarks WHERE game_id = id AND seq <= move.seq) AS bookmark
  FROM unnest($1::uuid[], $2::integer[]) AS game (id, last_seq), LATERAL (
    SELECT seq, entry FROM (
      SELECT seq, entry FROM moves WHERE game_id = id AND seq <= last_seq ORDER BY seq DESC OFFSET 0
    ) AS backwards WHERE entry ->> 'type' = ANY ($3) LIMIT 1
  ) AS move`;

/** It passes over a game that is being removed. Instances that lock rows in the same order do not deadlock. */
const STORE = `
  INSERT INTO bookmarks (game_id, seq, play)
  SELECT id, seq, play FROM json_to_recordset($1) AS bookmark ("gameId" uuid, seq integer, play json),
    LATERAL (SELECT id FROM games WHERE id = "gameId" FOR KEY SHARE SKIP LOCKED) AS game
  ORDER BY id
  ON CONFLICT (game_id) DO UPDATE SET seq = excluded.seq, play = excluded.play WHERE bookmarks.seq < excluded.seq`;

const moveTypesOf = ({ setup }: Game): string[] =>
  rulesetOf(setup).schemas.moves.flatMap(({ properties }) => properties.type.enum as string[]);

@Injectable()
export class BookmarksRepository {
  constructor(private readonly source: DataSource) {}

  /** None is later than its game as it was read. A game with no move is left out. */
  findLastMoves(games: Game[]): Promise<FoundMove[]> {
    return this.source.query(LAST_MOVES, [
      games.map(({ id }) => id),
      games.map(({ state }) => state.seq),
      [...new Set(games.flatMap(moveTypesOf))],
    ]);
  }

  async store(bookmarks: BookmarkEntity[]): Promise<void> {
    await this.source.query(STORE, [JSON.stringify(bookmarks)]);
  }
}
