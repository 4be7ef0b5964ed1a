/**
 * The table `listings` is the search index behind lists of games. It lets a page be found without reading the games
 * that do not belong on it. A game has one row for each key that finds it, and the rows of a key are in order of
 * creation. A game between Amira and Badr with the metadata `{"round": "2"}` has five:
 *
 *     all    creator:AMIRA    player:AMIRA    player:BADR    tag:HASH_OF("round:2")
 *
 * `GET /v1/games?playerId=AMIRA` reads the newest rows of `player:AMIRA`. With `&metadata=round:2` it takes the games
 * that are under both keys. game-filter.ts turns a filter into keys, and page-query.ts finds their games. The rows are
 * derived from the game, and stored in the transaction that changes its seats or status.
 */
import { hash } from 'node:crypto';
import { emptySeatsFor } from '../../engine/referee/seating';
import { seatsOf } from '../../engine/referee/state';
import { arrivalTime, type Game, membersOf, participantsOf } from '../game';
import type { ListingEntity, Stage } from './list.entities';

/** Each kind of key has its own prefix, so nothing that a user sends can name a key of another kind. */
export const KEYS = {
  all: 'all',
  /** Created or imported the game. */
  creator: (id: string): string => `creator:${id}`,
  /** Sits in the game, or has a seat kept there. */
  player: (id: string): string => `player:${id}`,
  /** Created or imported the game, and is not one of its players. */
  organiser: (id: string): string => `organiser:${id}`,
  /** A player or organiser who could take a seat now. */
  joinable: (id: string): string => `joinable:${id}`,
  /** Has an empty seat kept, and has taken none. */
  invited: (id: string): string => `invited:${id}`,
  pool: (name: string): string => `pool:${name}`,
  /** A tag is one `KEY:VALUE` of the metadata. It is hashed, because it can be 2 KB long. */
  tag: (tag: string): string => `tag:${hash('sha256', tag).slice(0, 32)}`,
};

function stageOf({ setup, state }: Game): Stage {
  if (setup.imported) return state.status === 'finished' ? 'imported-finished' : 'imported-aborted';
  return state.status === 'waiting' && emptySeatsFor(state, setup, null).length > 0 ? 'open' : state.status;
}

/** The keys that say whether one of the game's members could sit down. */
function seatingKeysOf(game: Game, memberId: string): string[] {
  const { setup, state } = game;
  if (state.status !== 'waiting') return [];
  const isSeated = seatsOf(state, memberId).length > 0;
  const hasKeptSeat = emptySeatsFor(state, setup, memberId).length > 0;
  if (hasKeptSeat && !isSeated) return [KEYS.joinable(memberId), KEYS.invited(memberId)];
  return hasKeptSeat || (!isSeated && stageOf(game) === 'open') ? [KEYS.joinable(memberId)] : [];
}

function keysOf(game: Game): string[] {
  const players = participantsOf(game);
  return [
    KEYS.all,
    KEYS.creator(game.createdBy),
    ...(game.setup.pool ? [KEYS.pool(game.setup.pool)] : []),
    ...membersOf(game).flatMap((id) => [
      players.includes(id) ? KEYS.player(id) : KEYS.organiser(id),
      ...seatingKeysOf(game, id),
    ]),
    ...Object.entries(game.setup.metadata ?? {}).map(([key, value]) => KEYS.tag(`${key}:${value}`)),
  ];
}

export function listingsOf(game: Game): ListingEntity[] {
  const { id: gameId, visibility, setup } = game;
  const { ruleset, rated } = setup;
  const stage = stageOf(game);
  const createdAt = new Date(arrivalTime(setup));
  return keysOf(game).map((key) => ({ gameId, key, visibility, stage, ruleset, rated, createdAt }));
}
