import { hash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { seatsOf } from '../../engine/referee/state';
import { emptySeatsFor } from '../../engine/referee/kept-seats';
import { arrivalTime, type Game, membersOf, participantsOf, type Visibility } from '../games/game';
import type { Change } from '../writing/change';
import type { Consequence } from '../writing/consequence';
import type { ListingEntity, Shelf } from './listing.entity';

export const AUDIENCE_OF: Record<Visibility, string> = {
  public: 'ffffffff-ffff-ffff-ffff-fffffffffff0',
  private: 'ffffffff-ffff-ffff-ffff-fffffffffff1',
};
export const ANY_SUBJECT = 'ffffffff-ffff-ffff-ffff-ffffffffffff';

/** `tag` is `KEY:VALUE`. */
export const subjectOf = (tag: string): string =>
  hash('sha256', tag).replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');

const STORE = `
  WITH wanted AS (
    SELECT * FROM json_to_recordset($2) AS listing (audience uuid, subject uuid, shelf text, ruleset text, rated boolean, "createdAt" timestamptz)
  ), dropped AS (
    DELETE FROM listings WHERE game_id = $1 AND (audience, subject) NOT IN (SELECT audience, subject FROM wanted)
  )
  INSERT INTO listings (game_id, audience, subject, shelf, ruleset, rated, created_at) SELECT $1, * FROM wanted
  ON CONFLICT (game_id, audience, subject) DO UPDATE SET (shelf, ruleset, rated, created_at) = (excluded.shelf, excluded.ruleset, excluded.rated, excluded.created_at)`;

function shelfFor({ setup, state }: Game, audience: string): Shelf {
  if (state.status !== 'waiting') return state.status;
  const isSeated = seatsOf(state, audience).length > 0;
  if (emptySeatsFor(state, setup, audience).length > 0) return isSeated ? 'kept' : 'invited';
  return !isSeated && emptySeatsFor(state, setup, null).length > 0 ? 'open' : 'waiting';
}

export function listingsOf(game: Game): ListingEntity[] {
  const { ruleset, rated, metadata = {} } = game.setup;
  const createdAt = new Date(arrivalTime(game.setup));
  const tags = Object.entries(metadata).map(([key, value]) => subjectOf(`${key}:${value}`));
  const subjects = [ANY_SUBJECT, ...participantsOf(game), ...tags];
  return [AUDIENCE_OF[game.visibility], ...membersOf(game)].flatMap((audience) => {
    const shelf = shelfFor(game, audience);
    return subjects.map((subject) => ({
      gameId: game.id,
      audience,
      subject,
      shelf,
      ruleset,
      rated,
      createdAt,
    }));
  });
}

/** Call it in the transaction that holds the game's row. */
export async function storeListings(transaction: EntityManager, game: Game): Promise<void> {
  await transaction.query(STORE, [game.id, JSON.stringify(listingsOf(game))]);
}

@Injectable()
export class KeepListings implements Consequence {
  readonly on = ['created', 'seated', 'started', 'ended'] as const;

  apply(transaction: EntityManager, { game }: Change): Promise<void> {
    return storeListings(transaction, game);
  }
}
