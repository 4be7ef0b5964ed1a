import { type Static, type TObject, type TSchema, Type } from '@sinclair/typebox';
import { seatNumber } from '../../engine/core/seat-schemas';
import { RULESET_IDS } from '../../engine/rulesets/catalogue';
import { integer, object } from '../../platform/schema/shorthands';
import { NEWCOMER, type Rating, ratingOf, type SeatRatingChange, type Tally } from './rating';
import { ESTABLISHING, type RatingEntity } from './rating.entity';

export const POINTS = { start: 1000, perRating: 40 };

const byRuleset = <T extends TSchema>(schema: T, description: string): TObject<Record<string, T>> =>
  object(Object.fromEntries(RULESET_IDS.map((id) => [id, schema])), { description });

export const statsSchema = byRuleset(
  object({ played: integer(0), won: integer(0), lost: integer(0), drawn: integer(0) }, { title: 'Stats' }),
  'Results for each ruleset. A finished game counts if it had fair dice, and the player held one seat in it from the start.',
);

export const ratingFields = {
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

export const ratingsSchema = byRuleset(ratingSchema, 'A rating for each ruleset.');

export const ratingView = (rating: Rating): RatingView => ({
  points: Math.round(POINTS.start + POINTS.perRating * rating.rating),
  ...rating,
});

export const changeView = ({
  before,
  after,
}: Record<'before' | 'after', Rating>): Record<'before' | 'after', RatingView> => ({
  before: ratingView(before),
  after: ratingView(after),
});

export const seatChangesView = (
  changes: SeatRatingChange[] | null,
): Static<typeof seatRatingChangeSchema>[] | null =>
  changes?.map((change) => ({ seat: change.seat, ...changeView(change) })) ?? null;

/** One player's stats and ratings, with an entry for every ruleset. */
export function summaryOf(ratings: RatingEntity[]): {
  stats: Static<typeof statsSchema>;
  ratings: Static<typeof ratingsSchema>;
} {
  const byRuleset = <T>(view: (tally: Tally) => T): Record<string, T> =>
    Object.fromEntries(
      RULESET_IDS.map((id) => [id, view(ratings.find(({ ruleset }) => ruleset === id) ?? NEWCOMER)]),
    );
  return {
    stats: byRuleset(({ played, won, drawn }) => ({ played, won, lost: played - won - drawn, drawn })),
    ratings: byRuleset((tally) => ratingView(ratingOf(tally))),
  };
}
