import type { TObject } from '@sinclair/typebox';
import type { Picture } from './board';
import type { Breach } from './reasons';
import type { Thrower } from './throws';
import { type Bot, BOTS, type Seat } from './vocabulary';
import type { Words } from './words';

/**
 * The options that every ruleset has. Those that a ruleset adds must be whole numbers, booleans or enums, so
 * that a query string or a form can hold them.
 */
export interface Options {
  firstSeat: Seat | null;
}

/** Where all the pieces are. Only the ruleset that made a position knows its shape. */
export type Position = object;

export interface Move {
  type: string;
  from?: number;
}

/** The result of playing one move. */
export interface Step<P> {
  position: P;
  cameHome?: boolean;
  /** The turn goes on with another throw, if the seat still takes turns. */
  throwsAgain?: boolean;
  /** The seats that the move put out of the game, in order. Seats that went out together share a group. */
  eaten?: Seat[][];
}

/** How far a seat has come. `won` is the first seat to get home, and `home` is any later one. */
export type Progress = 'racing' | 'won' | 'home' | 'out';

/**
 * What the solver needs in order to study one seat's pieces (a "side") alone. A ruleset may have this only if
 * the seats cannot affect each other until one has won.
 */
export interface Race<O, P> {
  /** The tables to build when the service starts, each as its changes to the default options. */
  preload?: Partial<O>[];
  /**
   * The options to build a table with, so that it covers games with these options. Games with equal variants share a
   * table, so a variant should leave out whatever does not affect the race.
   */
  variantOf(options: O): O;
  /**
   * Identifies a side that is still racing, by a 31-bit number. Two sides may share a key only if the rest of
   * the race is the same for both.
   */
  keyOf(options: O, position: P, seat: Seat): number;
}

/**
 * One game's own rules. Seating, opening throws, turn order, forced moves and places are shared, and live
 * outside. Every method is pure and leaves its arguments unchanged.
 */
export interface Ruleset<O extends Options = Options, P extends Position = Position, M extends Move = Move> {
  id: string;
  /** In English, for problems and commands. Players get `words.name`. */
  name: string;
  /** Prefix of this ruleset's schema names. */
  typeName: string;
  rulesVersion: number;
  /** For a historical form of a game, the id of the modern ruleset. */
  formOf?: string;
  seats: { min: number; max: number };
  thrower: Thrower;
  words: Words<O, M>;
  schemas: { options: TObject; position: TObject; moves: TObject[] };
  picture: Picture<O, P, M>;
  /** Without it there is no analysis, and only the random bot. */
  race?: Race<O, P>;
  /**
   * The options that are house rules, with their defaults. A game's options hold only those that it changes, so an
   * absent one has its default, and adding a house rule changes no stored game or record.
   */
  houseRules?: Partial<O>;

  /** Without the house rules. */
  defaultOptions(seatCount: number): O;
  startPosition(options: O, seatCount: number): P;
  /** Never empty: a seat that cannot move has `pass`. */
  legalMoves(options: O, position: P, seat: Seat, value: number): M[];
  /** Explains why an attempted move is illegal. Called only if no legal move has its `type` and `from`. */
  whyIllegal(options: O, position: P, seat: Seat, value: number, attempt: Move): Breach;
  /** The reason why `pass` is the only legal move. */
  whyPass(options: O, position: P, seat: Seat, value: number): string;
  play(options: O, position: P, seat: Seat, move: M, value: number): Step<P>;
  /** The position after a seat resigns or runs out of time. */
  withdraw(position: P, seat: Seat): P;
  /** Whether the seat is still in the turn order. A winner can be, such as the hyena during its hunt. */
  takesTurns(position: P, seat: Seat): boolean;
  playsOnAfterWin(options: O): boolean;
  isDeadlocked(options: O, position: P): boolean;
  /** Each seat's progress, as far as the position alone shows it. */
  progress(position: P): Progress[];
  /** Why no game could reach this position, which already fits the schema. Null if a game could. */
  whyImpossible(options: O, position: P): string | null;
}

export const botsOf = ({ race }: Ruleset): readonly Bot[] => (race ? BOTS : ['random']);

export function raceOf({ id, race }: Ruleset): Race<Options, Position> {
  if (!race) throw new Error(`${id} has no solver`);
  return race;
}
