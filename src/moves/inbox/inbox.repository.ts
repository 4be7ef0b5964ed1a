import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Game } from '../../games/game';
import { KEYS } from '../../games/lists/listings';
import { GAME_COLUMNS } from '../../games/log.repository';
import type { InboxQuery } from './inbox.dto';

/** The parts of the inbox, in order. */
export const SECTIONS = { myTurn: 0, invited: 1, live: 2, ended: 3 };

/** A place in the inbox. Every section but the first is in order of `time` and then `id`, both falling. */
export interface Place {
  section: number;
  time: Date;
  id: string;
}

const isListedUnder = (key: string): string =>
  `(SELECT count(*) > 0 FROM listings WHERE game_id = m.game_id AND key = ${key})`;

const IS_WANTED = `player_id = $1 AND plays AND ($2::text IS NULL OR m.ruleset = $2)
  AND ($3::text IS NULL OR ${isListedUnder('$3')})`;

/**
 * Live games are sorted as they are read, because an index of their order would be rewritten by every move. It is one
 * statement, so that a game which changes meanwhile is in just one section.
 */
const CANDIDATES = `
  WITH live AS MATERIALIZED (
    SELECT game_id, section, CASE section
      WHEN ${SECTIONS.myTurn} THEN (state ->> 'decisionSince')::timestamptz
      WHEN ${SECTIONS.invited} THEN created_at
      ELSE (state ->> 'updatedAt')::timestamptz END AS time
    FROM memberships AS m, LATERAL (
      SELECT state, CASE
        WHEN turn_player_id = $1 THEN ${SECTIONS.myTurn}
        WHEN status = 'waiting' AND ${isListedUnder('$4')} THEN ${SECTIONS.invited}
        ELSE ${SECTIONS.live} END AS section
      FROM games WHERE id = m.game_id LIMIT 1
    ) AS game
    WHERE ${IS_WANTED} AND status IN ('waiting', 'active') AND $5::integer < ${SECTIONS.ended}
  ), found AS (
    SELECT * FROM live WHERE section = ${SECTIONS.myTurn} AND section = $5
    UNION ALL (
      SELECT * FROM (
        SELECT * FROM live WHERE section > ${SECTIONS.myTurn}
          AND (section > $5 OR (section = $5 AND (time, game_id) < ($6::timestamptz, $7::uuid)))
        UNION ALL (
          SELECT game_id, ${SECTIONS.ended}, ended_at FROM memberships AS m
          WHERE ${IS_WANTED} AND ended_at <= $8 AND (ended_at < $8 OR game_id < $7)
          ORDER BY ended_at DESC, game_id DESC LIMIT $9)
      ) AS later ORDER BY section, time DESC, game_id DESC LIMIT $9)
  )
  SELECT section, time, game.* FROM found, LATERAL (SELECT ${GAME_COLUMNS} FROM games WHERE id = game_id LIMIT 1) AS game
  ORDER BY section, time DESC, id DESC`;

@Injectable()
export class InboxRepository {
  constructor(private readonly source: DataSource) {}

  /** Up to `count` games after a place. Until the first section is passed, all of its games come too, for the caller to sort. */
  findCandidates(
    playerId: string,
    { ruleset, pool }: InboxQuery,
    after: Place | undefined,
    count: number,
  ): Promise<(Game & Place)[]> {
    return this.source.query(CANDIDATES, [
      playerId,
      ruleset,
      pool && KEYS.pool(pool),
      KEYS.invited(playerId),
      after?.section ?? SECTIONS.myTurn,
      after?.time,
      after?.id,
      after?.section === SECTIONS.ended ? after.time : 'infinity',
      count,
    ]);
  }
}
