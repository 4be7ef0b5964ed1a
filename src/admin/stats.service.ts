import { Injectable } from '@nestjs/common';
import { type Static, Type } from '@sinclair/typebox';
import { STATUSES } from '../engine/core/vocabulary';
import { RULESET_IDS } from '../engine/rulesets/catalogue';
import { STATUS_AT } from '../games/lists/list.entities';
import { Clock } from '../platform/clock';
import { integer, object, time } from '../platform/schema/shorthands';
import { type Count, type GameCount, StatsRepository } from './stats.repository';

const DAYS = 30;

const gameCountsSchema = object(
  Object.fromEntries(['total', ...STATUSES].map((name) => [name, integer(0)])),
  {
    title: 'GameCounts',
    description: 'Stored games by status, imports included.',
  },
);
export type GameCounts = Static<typeof gameCountsSchema>;

const daySchema = object(
  { date: Type.String({ format: 'date' }), players: integer(0), games: integer(0) },
  { title: 'DayCounts', description: 'How many of the players and games were created on one day, in UTC.' },
);

export const serverStatsSchema = object(
  {
    countedAt: time('Up to a minute ago.'),
    players: integer(0, undefined, 'With banned players, and without deleted ones.'),
    games: gameCountsSchema,
    rulesets: object(Object.fromEntries(RULESET_IDS.map((id) => [id, gameCountsSchema])), {
      description: 'The games of each ruleset.',
    }),
    days: Type.Array(daySchema, { description: `The last ${DAYS} days, ending with today.` }),
  },
  { title: 'ServerStats' },
);
export type ServerStats = Static<typeof serverStatsSchema>;

const MAX_AGE_MS = 60_000;
const DAY_MS = 86_400_000;

const sumOf = (counts: Count[]): number => counts.reduce((sum, { count }) => sum + count, 0);

const byStatus = (counts: GameCount[]): GameCounts => ({
  total: sumOf(counts),
  ...Object.fromEntries(
    STATUSES.map((status) => [status, sumOf(counts.filter(({ stage }) => STATUS_AT[stage] === status))]),
  ),
});

@Injectable()
export class StatsService {
  /** A promise, so that requests which come during a count share it. */
  private cached?: { at: number; stats: Promise<ServerStats> };

  constructor(
    private readonly repository: StatsRepository,
    private readonly clock: Clock,
  ) {}

  read(): Promise<ServerStats> {
    const now = this.clock.now();
    if (!this.cached || Math.abs(now - this.cached.at) >= MAX_AGE_MS) {
      this.cached = { at: now, stats: this.count(now) };
      this.cached.stats.catch(() => (this.cached = undefined));
    }
    return this.cached.stats;
  }

  private async count(now: number): Promise<ServerStats> {
    const startOf = (day: number): Date => new Date((Math.floor(now / DAY_MS) - (DAYS - 1) + day) * DAY_MS);
    const players = await this.repository.countPlayers(startOf(0));
    const games = await this.repository.countGames(startOf(0));
    return {
      countedAt: new Date(now).toISOString(),
      players: sumOf(players),
      games: byStatus(games),
      rulesets: Object.fromEntries(
        RULESET_IDS.map((id) => [id, byStatus(games.filter(({ ruleset }) => ruleset === id))]),
      ),
      days: Array.from({ length: DAYS }, (_, index) => ({
        date: startOf(index).toISOString().slice(0, 10),
        players: sumOf(players.filter(({ day }) => day === index)),
        games: sumOf(games.filter(({ day }) => day === index)),
      })),
    };
  }
}
