// Who may share a table that matchmaking opened: those who ask for the same queue, and all accept each other.
import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { rulesetOf } from '../engine/rulesets/catalogue';
import { POINTS } from '../players/ratings/rating.view';
import type { GameSetup } from './game';
import { STANDARD_CLOCK } from './new-game';

/** What one seeker asks of the others at their table. */
export interface Wish {
  playerId: string;
  acceptBots: boolean;
  pointsWithin?: number;
  /** When they stop waiting. By default it stays as it is or, in a new seat, is when the table expires. */
  expiresAt?: Date;
}

const FAST_CLOCK_SECONDS = 300;

/** With a fast clock, a player who is away when the game starts would lose on time. */
export const isFast = ({ clock }: GameSetup): boolean =>
  clock !== null && clock.turnSeconds <= FAST_CLOCK_SECONDS;

const sorted = (fields: object | null): unknown[] =>
  Object.entries(fields ?? {}).sort(([a], [b]) => (a < b ? -1 : 1));

/** Names a kind of table. Waiting games store the name, so changing it takes a migration. */
export function queueOf(setup: GameSetup): string {
  const { ruleset, seatCount, rated, pool, clock, options } = setup;
  const name = `${ruleset}/${seatCount}/${rated ? 'rated' : 'unrated'}${pool ? `/pool:${pool}` : ''}`;
  const terms = [clock, options].map(sorted);
  if (isDeepStrictEqual(terms, [STANDARD_CLOCK, rulesetOf(setup).defaultOptions(seatCount)].map(sorted)))
    return name;
  return `${name}/${createHash('shake128', { outputLength: 12 }).update(JSON.stringify(terms)).digest('hex')}`;
}

// In the SQL below, a seeker is the alias of a row of `seeks`, or of one that `seekerOf` makes.

export const seekerOf = (
  player: string,
  ruleset: string,
  pool: string,
  bots: string,
  within: string,
): string => `
  (SELECT ${player}::uuid AS player_id, ${ruleset}::text AS ruleset, ${pool}::text AS pool,
    ${bots}::boolean AS accepts_bots, ${within}::integer AS points_within)`;

export const pointsOf = (seeker: string): string => `
  floor(${POINTS.start} + ${POINTS.perRating} * coalesce((SELECT rating::float8 FROM standings
    WHERE player_id = ${seeker}.player_id AND pool = ${seeker}.pool AND ruleset = ${seeker}.ruleset), 0) + 0.5)::integer`;

export const isBot = (seeker: string): string =>
  `(SELECT is_bot FROM players WHERE id = ${seeker}.player_id)`;

export const refusesAsBot = (one: string, other: string): string =>
  `(NOT ${one}.accepts_bots AND ${isBot(other)} AND NOT ${isBot(one)})`;

export const refuses = (one: string, other: string): string => `(
  ${refusesAsBot(one, other)}
  OR (${one}.points_within IS NOT NULL AND abs(${pointsOf(one)} - ${pointsOf(other)}) > ${one}.points_within)
  OR (SELECT count(*) > 0 FROM blocks WHERE player_id = ${one}.player_id AND blocked_id = ${other}.player_id))`;

/** Whether the seeker `me`, and the others who still wait in a game at the time `now`, accept each other. */
export const fitsAt = (gameId: string, now: string): string => `(
  SELECT count(*) = 0 FROM seeks other
  WHERE other.game_id = ${gameId} AND other.player_id <> me.player_id AND other.expires_at > ${now}
    AND (${refuses('me', 'other')} OR ${refuses('other', 'me')}))`;

/**
 * Whether a player cannot take a seat in a row of `games` by hand. It uses the seeks' copies of points, since `fitsAt`
 * for every game of a list would make Postgres compile the query.
 */
export const seekersRefuse = (playerId: string, asBot: boolean): string => `(queue IS NOT NULL AND (
  SELECT count(*) > 0 FROM seeks other WHERE game_id = games.id AND (${asBot ? 'NOT accepts_bots OR' : ''}
    points_within < (SELECT abs(${pointsOf('me')} - other.points)
      FROM (SELECT ${playerId}::uuid AS player_id, other.ruleset, other.pool) AS me)
    OR (SELECT count(*) > 0 FROM blocks WHERE (player_id, blocked_id) IN ((other.player_id, ${playerId}), (${playerId}, other.player_id))))))`;
