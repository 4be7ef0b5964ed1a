import type { Static } from '@sinclair/typebox';
import { RULESET_IDS } from '../../engine/rulesets/catalogue';
import type { Rating, SeatRatingChange } from '../../games/game';
import { NEWCOMER, ratingOf, type Tally } from './rating';
import type { StandingEntity } from './rating.entity';
import {
  POINTS,
  type ratingsSchema,
  type RatingView,
  type seatRatingChangeSchema,
  type statsSchema,
} from '../../ratings/ratings.schemas';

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
export function summaryOf(standings: StandingEntity[]): {
  stats: Static<typeof statsSchema>;
  ratings: Static<typeof ratingsSchema>;
} {
  const byRuleset = <T>(view: (tally: Tally) => T): Record<string, T> =>
    Object.fromEntries(
      RULESET_IDS.map((id) => [id, view(standings.find(({ ruleset }) => ruleset === id) ?? NEWCOMER)]),
    );
  return {
    stats: byRuleset(({ played, won, drawn }) => ({ played, won, lost: played - won - drawn, drawn })),
    ratings: byRuleset((tally) => ratingView(ratingOf(tally))),
  };
}
