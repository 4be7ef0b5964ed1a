import { type Static, Type } from '@sinclair/typebox';
import { pageSchema } from '../platform/http/page';
import { integer, nullable, object, text, time, uuid } from '../platform/schema/shorthands';
import { ratingChangeFields, ratingFields } from '../players/ratings/rating.view';

const ratingChangeSchema = object(
  {
    gameId: nullable(uuid(), 'Null for a private game that you may not see, and for a removed game.'),
    at: time(),
    ...ratingChangeFields,
  },
  { title: 'RatingChange' },
);
export type RatingChangeView = Static<typeof ratingChangeSchema>;

export const ratingHistorySchema = pageSchema('RatingHistory', ratingChangeSchema);

const leaderSchema = object(
  {
    rank: integer(1, undefined, 'One more than the number of players with a higher rating.'),
    player: object({ id: uuid(), name: text(), isBot: Type.Boolean() }),
    ...ratingFields,
  },
  { title: 'Leader' },
);
export type Leader = Static<typeof leaderSchema>;

export const leaderboardSchema = pageSchema('Leaderboard', leaderSchema);

export const versusSchema = object(
  {
    games: integer(0),
    ahead: integer(0, undefined, 'The games in which the first player got the better place.'),
    behind: integer(0, undefined, 'Those in which the other did.'),
    level: integer(0, undefined, 'Those in which they shared a place.'),
  },
  { title: 'Versus' },
);
