// The types of `taba-client/element`. Importing that module defines `<taba-game>`.
import type { CreateGameRequest, Frame, Game, Schemas, Taba, Table } from 'taba-client';

export type Pace = 'normal' | 'fast' | 'off';

export interface TabaGameEventMap {
  /** A frame has come on screen. */
  'taba-frame': CustomEvent<{ frame: Frame }>;
  /** The last frame of a game that is over has come on screen. It fires once for each game. */
  'taba-end': CustomEvent<{ game: Game }>;
  /** The element shows a message in place of the game. */
  'taba-error': CustomEvent<{ error: Error }>;
}

/** Each of these is also an attribute. */
export interface TabaGameAttributes {
  /** The server's address. By default, the server that served the script. */
  server?: string;
  /** The id of a ruleset, to offer a new game of it. */
  ruleset?: string;
  /** The visitor's opponents: `random`, `casual`, `expert` or `me`, separated by spaces. */
  against?: string;
  /** The new game's options, as an object or as JSON. */
  options?: CreateGameRequest['options'] | string;
  /** The id of a game, to play or to watch. */
  game?: string;
  /** A private game's invite code or watch code. */
  invite?: string;
  /** Shows the game with a replay's controls, and makes no move. */
  replay?: boolean;
  /** The step at which a replay opens. */
  at?: number | string;
  pace?: Pace;
}

export interface TabaGameElement extends HTMLElement, TabaGameAttributes {
  /** The token of the player to play as. */
  token?: string;
  /** A client of your own, in place of `server` and `token`. */
  client?: Taba;
  /** For a replay: by step, a move to mark as better than the one that was played from there. */
  betterMoves?: Record<number, Schemas['Move']>;
  /** The game that is on screen. */
  readonly table: Table | undefined;
  /** Shows a step of a replay, or of a game that is over. */
  seek(seq: number): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'taba-game': TabaGameElement;
  }
  // The events bubble, so any ancestor may listen for them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends TabaGameEventMap {}
}
