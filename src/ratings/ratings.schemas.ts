import { type Static, type TObject, type TSchema, Type } from '@sinclair/typebox';
import { seatNumber } from '../engine/core/seat-schemas';
import { RULESET_IDS } from '../engine/rulesets/catalogue';
import { pageSchema } from '../platform/http/page';
import { integer, nullable, object, text, time, uuid } from '../platform/schema/shorthands';
import { ESTABLISHING } from '../players/ratings/rating.entity';

export const POINTS = { start: 1000, perRating: 40 };

const byRuleset = <T extends TSchema>(schema: T, description: string): TObject<Record<string, T>> =>
  object(Object.fromEntries(RULESET_IDS.map((id) => [id, schema])), { description });

export const statsSchema = byRuleset(
  object({ played: integer(0), won: integer(0), lost: integer(0), drawn: integer(0) }, { title: 'Stats' }),
  'Results for each ruleset. A finished game counts if it had fair dice, and the player held one seat in it from the start.',
);

const ratingFields = {
  points: Type.Integer({
    description: `For display: ${POINTS.start} plus ${POINTS.perRating} times \`rating\`, rounded.`,
  }),
  rating: Type.Number({
    description: '`mu` minus three times `sigma`: a level that the player very likely has. It starts at 0.',
  }),
  mu: Type.Number({ description: "OpenSkill's estimate of the player's skill." }),
  sigma: Type.Number({ description: 'How uncertain that estimate is.' }),
  games: integer(0, undefined, 'How many games the rating is based on.'),
  provisional: Type.Boolean({
    description: `True until the rating is based on ${ESTABLISHING.games} games and ${ESTABLISHING.opponents} different opponents.`,
  }),
};

const ratingSchema = object(ratingFields, { title: 'Rating' });
export type RatingView = Static<typeof ratingSchema>;

export const ratingChangeFields = { before: ratingSchema, after: ratingSchema };

export const seatRatingChangeSchema = object(
  { seat: seatNumber(), ...ratingChangeFields },
  { title: 'SeatRatingChange' },
);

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

export const ratingsSchema = byRuleset(ratingSchema, 'A rating for each ruleset.');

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
