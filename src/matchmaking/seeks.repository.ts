import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { expiryOf } from '../engine/referee/deadlines';
import { playersOf } from '../engine/referee/state';
import type { Game, GameSetup } from '../games/game';
import { fitsAt, isBot, isFast, pointsOf, refuses, refusesAsBot, seekerOf, type Wish } from '../games/queue';
import { Clock } from '../platform/clock';
import { NO_POOL } from '../players/ratings/rating.entity';
import { SeekEntity } from './seek.entity';

type Seat = Pick<SeekEntity, 'playerId' | 'gameId'>;

/** A statement about a wish starts with these five parameters. */
const ME = `${seekerOf('$1', '$2', '$3', '$4', '$5')} AS me`;
const valuesOf = (wish: Wish, { ruleset, pool = NO_POOL }: GameSetup): unknown[] => [
  wish.playerId,
  ruleset,
  pool,
  wish.acceptBots,
  wish.pointsWithin,
];

/** As in the index `seeks_oldest`, which can thus settle both players' ranges without reading a row. */
const reachOf = (seeker: string): string => `coalesce(${seeker}.points_within, 1000000)`;

/** `OFFSET 0` has the points read once, and the costly check made only until a table passes it. */
const CHOOSE = `
  SELECT coalesce(
    (SELECT game_id FROM (
      SELECT opened_at, game_id FROM seeks s
      WHERE queue = $6 AND player_id <> me.player_id AND expires_at > $7
        AND points >= me.points - ${reachOf('me')} AND points <= me.points + ${reachOf('me')}
        AND points - ${reachOf('s')} <= me.points AND points + ${reachOf('s')} >= me.points
      ORDER BY opened_at, game_id OFFSET 0) AS near
    WHERE ${fitsAt('near.game_id', '$7')}
    ORDER BY opened_at, game_id LIMIT 1),
    (SELECT game_id FROM seeks mine WHERE player_id = me.player_id AND queue = $6 AND ${fitsAt('mine.game_id', '$7')})
  ) AS id FROM (SELECT *, ${pointsOf('me')} AS points FROM ${ME} OFFSET 0) AS me`;

const HAS_BOTS = `SELECT count(*) > 0 AS "hasBots" FROM players WHERE id = ANY ($1) AND is_bot`;

const FITS = `SELECT ${fitsAt('$6', '$7')} AS fits FROM ${ME}`;

const STORE = `
  INSERT INTO seeks (player_id, ruleset, pool, accepts_bots, points_within, points, queue, game_id, opened_at, is_fast, expires_at)
  SELECT *, ${pointsOf('me')}, $6, $7, $8, $9, coalesce($10::timestamptz, $11) FROM ${ME}
  ON CONFLICT (player_id, queue) DO UPDATE SET (accepts_bots, points_within, points, game_id, opened_at, expires_at) =
    (excluded.accepts_bots, excluded.points_within, excluded.points, excluded.game_id, excluded.opened_at,
      CASE WHEN $10 IS NULL AND seeks.game_id = excluded.game_id THEN seeks.expires_at ELSE excluded.expires_at END)`;

/** A bot gives way to those who refuse bots. Otherwise whoever refuses must go, so that nobody can drive another out. */
const WAITING = `
  SELECT player_id AS "playerId", (
    SELECT count(*) > 0 FROM seeks other WHERE other.game_id = $1 AND other.player_id <> me.player_id
      AND (${refusesAsBot('other', 'me')} OR (${refuses('me', 'other')} AND NOT ${refusesAsBot('me', 'other')}))
  ) AS "isAtOdds"
  FROM seeks me WHERE game_id = $1 AND expires_at > $2
    AND (SELECT name IS NOT NULL AND NOT banned FROM players WHERE id = me.player_id)`;

/** Rows are locked in order, so that two starts do not deadlock. */
const TAKE = `
  WITH taken AS (
    DELETE FROM seeks WHERE player_id = ANY ($1) AND (player_id, queue) IN (
      SELECT player_id, queue FROM seeks me
      WHERE player_id = ANY ($1) AND (queue = $2 OR ($3 AND is_fast AND NOT ${isBot('me')}))
      ORDER BY player_id, queue FOR UPDATE)
    RETURNING game_id
  ) SELECT count(*)::integer FROM taken WHERE game_id = $4`;

const WITHDRAWN = `
  SELECT game_id AS id FROM memberships m
  WHERE player_id = ANY ($1) AND status = 'waiting' AND plays
    AND (SELECT queue IS NOT NULL FROM games WHERE id = game_id)
    AND NOT EXISTS (SELECT FROM seeks WHERE player_id = m.player_id AND game_id = m.game_id)`;

/** The first number keeps these locks apart from any other use of advisory locks. */
const LOCK = 'SELECT pg_advisory_xact_lock(31418, hashtext($1))';

const STORE_SETUP = 'UPDATE games SET setup = $3 WHERE id = $1 AND setup::jsonb = $2::jsonb';

@Injectable()
export class SeeksRepository {
  constructor(
    private readonly source: DataSource,
    private readonly clock: Clock,
  ) {}

  /** The oldest table of others at which the seeker fits, or else the one at which they wait alone. */
  async choose(
    wish: Wish,
    { setup, queue }: Pick<Game, 'setup' | 'queue'>,
    manager = this.source.manager,
  ): Promise<string | null> {
    const values = [...valuesOf(wish, setup), queue, this.clock.date()];
    return (await manager.query<{ id: string | null }[]>(CHOOSE, values))[0].id;
  }

  listIn(queue: string): Promise<Seat[]> {
    return this.source.manager.find(SeekEntity, {
      select: { playerId: true, gameId: true },
      where: { queue },
    });
  }

  /** Those in a waiting game who may not play, or wait no longer. Failing that, one who is at odds with another there. */
  async findUnfit({ id, state }: Game, manager = this.source.manager): Promise<string[]> {
    const waiting = await manager.query<{ playerId: string; isAtOdds: boolean }[]>(WAITING, [
      id,
      this.clock.date(),
    ]);
    const gone = playersOf(state).filter((playerId) => !waiting.some((seek) => seek.playerId === playerId));
    const atOdds = waiting.findLast(({ isAtOdds }) => isAtOdds);
    return gone.length === 0 && atOdds ? [atOdds.playerId] : gone;
  }

  /** The matchmaking games in which these players still have a seat, but no seek. */
  async findWithdrawn(playerIds: string[]): Promise<string[]> {
    return (await this.source.query<{ id: string }[]>(WITHDRAWN, [playerIds])).map(({ id }) => id);
  }

  /** The games in which a seek ran out before that time. */
  async findLapsed(before: Date, limit: number): Promise<string[]> {
    const sql = 'SELECT DISTINCT game_id AS id FROM seeks WHERE expires_at < $1 LIMIT $2';
    return (await this.source.query<{ id: string }[]>(sql, [before, limit])).map(({ id }) => id);
  }

  async copyPoints(playerIds: string[]): Promise<void> {
    for (const id of playerIds)
      await this.source.query(`UPDATE seeks me SET points = ${pointsOf('me')} WHERE player_id = $1`, [id]);
  }

  /** It lasts for the transaction, and so works through a pooler. */
  async lock(transaction: EntityManager, queue: string): Promise<void> {
    await transaction.query(LOCK, [queue]);
  }

  async fits(transaction: EntityManager, wish: Wish, { id, setup }: Game): Promise<boolean> {
    const values = [...valuesOf(wish, setup), id, this.clock.date()];
    return (await transaction.query<{ fits: boolean }[]>(FITS, values))[0].fits;
  }

  async hasBots(transaction: EntityManager, { state }: Game): Promise<boolean> {
    return (await transaction.query<{ hasBots: boolean }[]>(HAS_BOTS, [playersOf(state)]))[0].hasBots;
  }

  /** Replaces the player's seek in that queue, which withdraws any seat that they have at another of its tables. */
  async store(transaction: EntityManager, wish: Wish, { id, queue, setup }: Game): Promise<void> {
    const game = [queue, id, setup.createdAt, isFast(setup)];
    await transaction.query(STORE, [
      ...valuesOf(wish, setup),
      ...game,
      wish.expiresAt,
      new Date(expiryOf(setup)),
    ]);
  }

  /** False if the stored set-up is not `before`'s. */
  async storeSetup(transaction: EntityManager, before: Game, { id, setup }: Game): Promise<boolean> {
    const setups = [before.setup, setup].map((each) => JSON.stringify(each));
    return (await transaction.query<[unknown, number]>(STORE_SETUP, [id, ...setups]))[1] === 1;
  }

  /** Deletes the seeks that a game's start ends, and says how many of them were in that game. */
  async take(transaction: EntityManager, { id, queue, setup, state }: Game): Promise<number> {
    const values = [playersOf(state), queue, isFast(setup), id];
    return (await transaction.query<{ count: number }[]>(TAKE, values))[0].count;
  }

  async keepOnly(transaction: EntityManager, gameId: string, playerIds: string[]): Promise<void> {
    await transaction.query('DELETE FROM seeks WHERE game_id = $1 AND player_id <> ALL ($2)', [
      gameId,
      playerIds,
    ]);
  }
}
