import { ordinal, rate, rating } from 'openskill';
import type { Rating } from '../../games/game';
import { ESTABLISHING, type StandingEntity } from './rating.entity';

export type Tally = Omit<StandingEntity, 'playerId' | 'pool' | 'ruleset'>;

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

export const afterCounting = (
  standing: StandingEntity,
  outcome: 'won' | 'lost' | 'drawn',
): StandingEntity => ({
  ...standing,
  played: standing.played + 1,
  won: standing.won + Number(outcome === 'won'),
  drawn: standing.drawn + Number(outcome === 'drawn'),
});

/** Only who won counts: the hyena makes the lower places a matter of luck. */
export function afterRating(standings: StandingEntity[], winnerId: string | undefined): StandingEntity[] {
  const playerIds = standings.map(({ playerId }) => playerId);
  const teams = rate(
    standings.map(({ mu, sigma }) => [{ mu, sigma }]),
    { rank: playerIds.map((id) => (id === winnerId ? 1 : 2)) },
  );
  return standings.map((standing, index) => {
    const [skill] = teams[index];
    const met = new Set([...standing.opponents, ...playerIds.toSpliced(index, 1)]);
    return {
      ...standing,
      ...skill,
      rating: ordinal(skill),
      ratedGames: standing.ratedGames + 1,
      opponents: [...met].slice(0, ESTABLISHING.opponents),
    };
  });
}
