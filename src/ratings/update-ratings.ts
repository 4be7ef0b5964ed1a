import { Injectable } from '@nestjs/common';
import { ordinal, rate } from 'openskill';
import { type EntityManager, In } from 'typeorm';
import type { Seat } from '../engine/core/vocabulary';
import { ratedSeats, winnerOf } from '../engine/referee/ending';
import { playersOf, seatsOf } from '../engine/referee/state';
import { wasRestoredSince } from '../games/deadlines/restores';
import type { Game } from '../games/game';
import { GameEntity } from '../games/game.entities';
import { readEntries } from '../games/log.repository';
import type { Change, Consequence } from '../games/writing/change';
import { NEWCOMER, ratingOf, type SeatRatingChange } from '../players/ratings/rating';
import { ESTABLISHING, NO_POOL, RatingEntity } from '../players/ratings/rating.entity';
import { RatingChangeEntity } from './rating-change.entity';

/** Locks rows in the order of their ids, so two games that end together queue up and cannot deadlock. */
const COUNT_GAME = `
  INSERT INTO standings AS earlier (player_id, pool, ruleset, played, won, drawn, rated_games, mu, sigma, rating)
  SELECT id, $2, $3, 1, (id IS NOT DISTINCT FROM $4)::integer, $5, 0, $6, $7, $8 FROM unnest($1::uuid[]) AS id ORDER BY id
  ON CONFLICT (player_id, pool, ruleset) DO UPDATE
  SET played = earlier.played + 1, won = earlier.won + excluded.won, drawn = earlier.drawn + excluded.drawn`;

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
    const { pool = NO_POOL, ruleset } = game.setup;
    const winner = winnerOf(state);
    const winnerId = playerIds.find((id) => seatsOf(state, id)[0] === winner);
    const seats = await seatsToRate(transaction, game);

    const { mu, sigma, rating } = NEWCOMER;
    const drawn = Number(winner === null);
    await transaction.query(COUNT_GAME, [playerIds, pool, ruleset, winnerId, drawn, mu, sigma, rating]);
    const rated = playerIds.filter((id) => seats.includes(seatsOf(state, id)[0]));
    if (rated.length === 0) return;
    const before = await transaction.find(RatingEntity, {
      where: { pool, ruleset, playerId: In(rated) },
      order: { playerId: 'ASC' },
    });
    const after = afterRating(before, winnerId);
    await transaction.upsert(RatingEntity, after, ['playerId', 'pool', 'ruleset']);
    return { ratingChanges: await storeHistory(transaction, game, before, after) };
  }
}
