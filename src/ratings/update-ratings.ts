import { Injectable } from '@nestjs/common';
import { ordinal, rate } from 'openskill';
import { type EntityManager, In } from 'typeorm';
import type { Seat } from '../engine/core/vocabulary';
import { ratedSeats, winnerOf } from '../engine/referee/ending';
import { playersOf, seatsOf } from '../engine/referee/state';
import { wasRestoredSince } from '../games/deadlines/restores';
import type { Game, GameSetup } from '../games/game';
import { GameEntity } from '../games/game.entities';
import { readEntries } from '../games/log.repository';
import type { Change, Consequence } from '../games/writing/change';
import { NEWCOMER, ratingOf, type SeatRatingChange } from '../players/ratings/rating';
import { ESTABLISHING, NO_POOL, RatingEntity } from '../players/ratings/rating.entity';
import { RatingChangeEntity } from './rating-change.entity';

const afterCounting = (rating: RatingEntity, outcome: 'won' | 'lost' | 'drawn'): RatingEntity => ({
  ...rating,
  played: rating.played + 1,
  won: rating.won + Number(outcome === 'won'),
  drawn: rating.drawn + Number(outcome === 'drawn'),
});

/** Only who won counts: the hyena makes the lower places a matter of luck. */
function afterRating(ratings: RatingEntity[], winnerId: string | undefined): RatingEntity[] {
  const playerIds = ratings.map(({ playerId }) => playerId);
  const teams = rate(
    ratings.map(({ mu, sigma }) => [{ mu, sigma }]),
    { rank: playerIds.map((id) => (id === winnerId ? 1 : 2)) },
  );
  return ratings.map((rating, index) => {
    const [skill] = teams[index];
    const met = new Set([...rating.opponents, ...playerIds.toSpliced(index, 1)]);
    return {
      ...rating,
      ...skill,
      rating: ordinal(skill),
      ratedGames: rating.ratedGames + 1,
      opponents: [...met].slice(0, ESTABLISHING.opponents),
    };
  });
}

/** Stats count finished fair-dice games played here from the start, for those who held one seat. */
function countedPlayers({ setup, state }: Game): string[] {
  if (!state.result || setup.diceMode !== 'fair' || setup.start || setup.imported) return [];
  return playersOf(state).filter((id) => seatsOf(state, id).length === 1);
}

/** Locks rows in the order of their ids, so two games that end together queue up and cannot deadlock. */
async function lockRatings(
  transaction: EntityManager,
  { pool = NO_POOL, ruleset }: GameSetup,
  playerIds: string[],
): Promise<RatingEntity[]> {
  const newcomers = playerIds.toSorted().map((playerId) => ({ playerId, pool, ruleset, ...NEWCOMER }));
  await transaction.createQueryBuilder().insert().into(RatingEntity).values(newcomers).orIgnore().execute();
  return transaction.find(RatingEntity, {
    where: { pool, ruleset, playerId: In(playerIds) },
    order: { playerId: 'ASC' },
    lock: { mode: 'pessimistic_write' },
  });
}

async function seatsToRate(transaction: EntityManager, { id, setup, state }: Game): Promise<Seat[]> {
  // A restored game may have ended once before, and shown the seed that foretells its throws.
  if (!setup.rated || (await wasRestoredSince(transaction, new Date(setup.createdAt)))) return [];
  return ratedSeats(state, await readEntries(transaction, id, 0, state.seq));
}

async function storeHistory(
  transaction: EntityManager,
  { id: gameId, state }: Game,
  before: RatingEntity[],
  after: RatingEntity[],
): Promise<SeatRatingChange[]> {
  const at = new Date(state.updatedAt);
  const rows = after.map((rating, index) => ({
    playerId: rating.playerId,
    pool: rating.pool,
    ruleset: rating.ruleset,
    number: rating.ratedGames,
    gameId,
    at,
    before: ratingOf(before[index]),
    after: ratingOf(rating),
  }));
  const ratingChanges = rows
    .map(({ playerId, before, after }) => ({ seat: seatsOf(state, playerId)[0], before, after }))
    .sort((a, b) => a.seat - b.seat);
  await transaction.insert(RatingChangeEntity, rows);
  await transaction.update(GameEntity, { id: gameId }, { ratingChanges });
  return ratingChanges;
}

@Injectable()
export class UpdateRatings implements Consequence {
  readonly on = ['ended'] as const;

  async apply(transaction: EntityManager, { game }: Change): Promise<Partial<Game> | void> {
    const playerIds = countedPlayers(game);
    if (playerIds.length === 0) return;
    const { state } = game;
    const winner = winnerOf(state);
    const winnerId = playerIds.find((id) => seatsOf(state, id)[0] === winner);
    const seats = await seatsToRate(transaction, game);

    const counted = (await lockRatings(transaction, game.setup, playerIds)).map((rating) =>
      afterCounting(rating, winner === null ? 'drawn' : rating.playerId === winnerId ? 'won' : 'lost'),
    );
    const before = counted.filter(({ playerId }) => seats.includes(seatsOf(state, playerId)[0]));
    const after = before.length > 0 ? afterRating(before, winnerId) : [];
    const unrated = counted.filter((rating) => !before.includes(rating));
    await transaction.upsert(RatingEntity, [...unrated, ...after], ['playerId', 'pool', 'ruleset']);
    if (after.length > 0) return { ratingChanges: await storeHistory(transaction, game, before, after) };
  }
}
