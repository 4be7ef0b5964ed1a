import { rating } from 'openskill';
import type { Seat } from '../../engine/core/vocabulary';
import { ESTABLISHING, type RatingEntity } from './rating.entity';

export type Tally = Omit<RatingEntity, 'playerId' | 'pool' | 'ruleset'>;

export const NEWCOMER: Tally = {
  played: 0,
  won: 0,
  drawn: 0,
  ratedGames: 0,
  ...rating(),
  rating: 0,
  opponents: [],
};

export const ratingOf = ({ rating, mu, sigma, ratedGames, opponents }: Tally): Rating => ({
  rating,
  mu,
  sigma,
  games: ratedGames,
  provisional: ratedGames < ESTABLISHING.games || opponents.length < ESTABLISHING.opponents,
});

export interface Rating {
  rating: number;
  mu: number;
  sigma: number;
  games: number;
  provisional: boolean;
}

export interface SeatRatingChange {
  seat: Seat;
  before: Rating;
  after: Rating;
}
