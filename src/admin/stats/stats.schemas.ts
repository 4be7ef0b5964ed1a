import { type Static, Type } from '@sinclair/typebox';
import { STATUSES } from '../../engine/core/vocabulary';
import { RULESET_IDS } from '../../engine/rulesets/catalogue';
import { integer, object, time } from '../../platform/schema/shorthands';

export const DAYS = 30;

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
