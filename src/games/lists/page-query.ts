/**
 * Builds the SQL that finds one page of games in `listings`.
 *
 * The index is in order of creation only within a range: the rows that share a key, visibility, stage, ruleset and
 * `rated`. So the query takes up to a page of games from every range that the filter allows, and the page from those.
 */
import { RULESET_IDS } from '../../engine/rulesets/catalogue';
import type { CreationCursor } from '../../platform/http/page';
import { seekersRefuse } from '../queue';
import { type GameFilter, type Search, searchesFor } from './game-filter';
import type { Stage } from './list.entities';

export interface PageRequest {
  filter: GameFilter;
  stages: readonly Stage[];
  order: 'ASC' | 'DESC';
  /** The last game of the page before. */
  cursor: CreationCursor | undefined;
  count: number;
}

/** Adds a value to the query's parameters, and gives the SQL that stands for it. */
export type Bind = (value: unknown) => string;

/** A query's parameters, in TypeORM's `:name` form. */
export function newBindings(): { bind: Bind; parameters: Record<string, unknown> } {
  const parameters: Record<string, unknown> = {};
  const bind: Bind = (value) => {
    const name = `value${Object.keys(parameters).length}`;
    parameters[name] = value;
    return `:${name}`;
  };
  return { bind, parameters };
}

/** The way through the index, as SQL. */
interface Scan {
  order: PageRequest['order'];
  /** The comparison that means "later in the list". */
  beyond: '<' | '>';
  /** The `created_at, game_id` beyond which the page starts. */
  start: string;
  /** The condition on `created_at` that ends it. */
  end: string;
}

/** It sorts before every game's id, so a time with this id is the place just before that time's games. */
export const LOWEST_ID = '00000000-0000-0000-0000-000000000000';

/** The cursor and the time limit on its side become one bound: given two, Postgres may start from the wrong one. */
function scanFor({ filter: { since, until }, order, cursor }: PageRequest, bind: Bind): Scan {
  const [from, to] = [bind(since ?? '-infinity'), bind(until ?? 'infinity')];
  const startAt = (time: string, id = LOWEST_ID): string => `${time}::timestamptz, ${bind(id)}::uuid`;
  const isInTime = (time: Date): boolean =>
    order === 'ASC' ? !since || time >= since : !until || time < until;
  const start =
    cursor && isInTime(cursor.createdAt)
      ? startAt(bind(cursor.createdAt), cursor.id)
      : startAt(order === 'ASC' ? from : to);
  return order === 'ASC'
    ? { order, beyond: '>', start, end: `created_at < ${to}` }
    : { order, beyond: '<', start, end: `created_at >= ${from}` };
}

/** One key's games in the current range, in the list's order. */
const gamesUnder = (key: string, condition: string, { order, end }: Scan): string => `
  SELECT created_at, game_id FROM listings
  WHERE key = ${key} AND visibility = range.visibility AND stage = range.stage AND ruleset = range.ruleset
    AND rated = range.rated AND ${condition} AND ${end}
  ORDER BY created_at ${order}, game_id ${order}`;

/**
 * The games in the current range that are under all of several keys, by a leapfrog join. In one step, each key
 * skips ahead to its first game that is not before the previous key's. If they all land on one game, that is a
 * match, and the next step starts beyond it. Otherwise the next step starts where the last key landed. Every step
 * or two passes a game of every key, so the key with the fewest games bounds the work. Postgres computes the steps
 * only as their rows are read, and so stops when the page is full.
 */
function gamesUnderAll(keys: string[], scan: Scan): string {
  const seeks = keys.map((key, index) => {
    const from = index === 0 ? 'step' : `seek${index - 1}`;
    const conditions = [`(created_at, game_id) ${scan.beyond}= (${from}.created_at, ${from}.game_id)`];
    if (index === 0)
      conditions.push('NOT (step.is_passed AND (created_at, game_id) = (step.created_at, step.game_id))');
    return `LATERAL (${gamesUnder(key, conditions.join(' AND '), scan)} LIMIT 1) AS seek${index}`;
  });
  const last = `seek${keys.length - 1}`;
  const isMatch = `seek0.game_id = ${last}.game_id`;
  // There is only ever one previous step. `LIMIT 1` tells the planner, whose estimate would otherwise set off JIT compiling.
  return `
    WITH RECURSIVE steps (created_at, game_id, is_passed, is_match) AS (
      SELECT ${scan.start}, true, false
      UNION ALL
      SELECT ${last}.*, ${isMatch}, ${isMatch} FROM (SELECT * FROM steps LIMIT 1) AS step, ${seeks.join(', ')}
    )
    SELECT created_at, game_id FROM steps WHERE is_match`;
}

/** The permissions `game.takeOpenSeat`, `game.joinSeekers` and `player.beHosted`. None applies to a seat that is kept for the viewer. */
function mayTakeSeat({ viewerId, viewerIsBot, hasAdminKey }: GameFilter, bind: Bind): string {
  const refusals = [
    !hasAdminKey && `setup ->> 'pool' IS NOT NULL`,
    viewerId && seekersRefuse(bind(viewerId), Boolean(viewerIsBot)),
    viewerId &&
      `(SELECT count(*) > 0 FROM blocks WHERE player_id = created_by AND blocked_id = ${bind(viewerId)})`,
  ].filter(Boolean);
  const isKept = viewerId ? `strpos(setup ->> 'keptFor', ${bind(viewerId)}) > 0` : 'false';
  return `(SELECT ${isKept} OR NOT (${refusals.join(' OR ')}) FROM games WHERE id = found.game_id)`;
}

/** Up to a page of games from each of a search's ranges. */
function searchQuery(search: Search, { filter, count }: PageRequest, scan: Scan, bind: Bind): string {
  const keys = search.keys.map(bind);
  const games =
    keys.length === 1
      ? gamesUnder(keys[0], `(created_at, game_id) ${scan.beyond} (${scan.start})`, scan)
      : gamesUnderAll(keys, scan);
  // What the index does not settle is checked game by game. Each check is one whole subquery: of a comparison
  // outside it, the planner would guess that hardly any game passes, and spend 10 ms on JIT compiling.
  const checks = [
    filter.myTurn && `(SELECT turn_player_id = ${bind(filter.viewerId)} FROM games WHERE id = found.game_id)`,
    filter.joinable && mayTakeSeat(filter, bind),
    search.exceptKey &&
      `(SELECT count(*) = 0 FROM listings WHERE game_id = found.game_id AND key = ${bind(search.exceptKey)})`,
  ].filter(Boolean);
  return `
    SELECT page.* FROM (
      SELECT * FROM unnest(${bind(search.visibilities)}::text[]) AS visibility,
        unnest(${bind(search.stages)}::text[]) AS stage,
        unnest(${bind(filter.ruleset ? [filter.ruleset] : RULESET_IDS)}::text[]) AS ruleset,
        unnest(${bind(filter.rated === undefined ? [false, true] : [filter.rated])}::boolean[]) AS rated
    ) AS range, LATERAL (
      SELECT * FROM (${games}) AS found WHERE ${checks.join(' AND ') || 'true'} LIMIT ${bind(count)}
    ) AS page`;
}

/** A query for the ids of the page's games. */
export function pageQuery(request: PageRequest): { sql: string; parameters: Record<string, unknown> } {
  const { filter, stages, order, count } = request;
  const { bind, parameters } = newBindings();
  const scan = scanFor(request, bind);
  const searches = searchesFor(filter, stages).map((search) => searchQuery(search, request, scan, bind));
  const sql = `
    SELECT game_id FROM (${searches.join(' UNION ')}) AS candidates
    ORDER BY created_at ${order}, game_id ${order} LIMIT ${bind(count)}`;
  return { sql, parameters };
}
