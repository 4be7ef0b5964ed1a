import { type AbortCause, isLive } from '../engine/core/vocabulary';
import type { Entry } from '../engine/referee/entry';
import { type GameState, playersOf, type Setup } from '../engine/referee/state';
import type { Someone } from '../players/caller';
import type { SeatRatingChange } from '../players/ratings/rating';

export const VISIBILITIES = ['public', 'private'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

export type Metadata = Record<string, string>;

export interface GameSetup extends Setup {
  metadata?: Metadata;
  /** In a rematch, who wrote the metadata that it inherited. See `metadataAuthorOf`. */
  metadataBy?: string;
  autoJoin?: true;
  /** The group in whose stats and ratings it counts. */
  pool?: string;
  /** In place of the setting TURN_REMINDER_SECONDS. */
  turnReminderSeconds?: number;
  commitment: string | null;
  rated: boolean;
  /** By seat, the player for whom it is kept. */
  keptFor: (string | null)[];
  forkedFrom: { gameId: string; at: number } | null;
  /** For an imported game: when, and the names that its record gives to players unknown here. */
  imported: { at: string; players: { id: string; name: string | null; isBot?: boolean }[] } | null;
}

/** A stored game, secrets included. Never send or log one: `gameView` says what may be shown. */
export interface Game {
  id: string;
  createdBy: string;
  visibility: Visibility;
  setup: GameSetup;
  seed: string | null;
  inviteCode: string | null;
  watchCode: string | null;
  /** The matchmaking queue that opened it. */
  queue: string | null;
  rematchOf: string | null;
  /** The rematch that is offered or being played. It is cleared if that game is aborted. */
  rematchId: string | null;
  ratingChanges: SeatRatingChange[] | null;
  abortedBecause: AbortCause | null;
  state: GameState;
  /** True if `state` was replayed, and the game has moved on since. */
  isPast?: boolean;
}

/** A game, and the entries that brought it to its state. */
export interface Update {
  moves: Entry[];
  game: Game;
  /** The game before those entries, if it is at hand. */
  before?: Game;
  /** Its players with their names, if the write has read them already. */
  players?: Someone[];
}

/** The game as it was in an earlier or present state. */
export const asOf = (game: Game, state: GameState): Game =>
  state.seq === game.state.seq
    ? { ...game, state }
    : { ...game, state, rematchId: null, ratingChanges: null, abortedBecause: null, isPast: true };

/** Those who sit at the table, or have a seat kept there. */
export function participantsOf({ setup, state }: Game): string[] {
  if (setup.imported) return [];
  return [...new Set([...playersOf(state), ...setup.keptFor.filter((id) => id !== null)])];
}

/** Those whose names a game shows. An import's players may be unknown here. */
export const namedIn = (game: Game): string[] =>
  game.setup.imported ? playersOf(game.state) : participantsOf(game);

export const membersOf = (game: Game): string[] => [...new Set([game.createdBy, ...participantsOf(game)])];

export const metadataAuthorOf = ({ setup, createdBy }: Game): string | undefined =>
  setup.metadata && (setup.metadataBy ?? createdBy);

/** When the game came to this server. An imported game's `createdAt` comes from its record, and could be anything. */
export const arrivalTime = ({ imported, createdAt }: GameSetup): string => imported?.at ?? createdAt;

/** Null while the game is live. An import ends when it arrives, whatever its log says. */
export const endTime = ({ setup, state }: Game): Date | null =>
  isLive(state.status) ? null : new Date(setup.imported?.at ?? state.updatedAt);
