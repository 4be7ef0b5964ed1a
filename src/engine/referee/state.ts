import type { Options, Position } from '../core/ruleset';
import { DIE, type Thrower } from '../core/throws';
import {
  allSeats,
  type Bot,
  type Color,
  type DiceMode,
  type FALLS,
  type Outcome,
  type Phase,
  type Reason,
  type Seat,
  type Status,
  type TimeoutAction,
  type Until,
} from '../core/vocabulary';
import { rulesetOf } from '../rulesets/catalogue';

export interface TurnClock {
  turnSeconds: number;
  onTimeout: TimeoutAction;
  /** Each seat's time for the whole game, on which a decision draws once its `turnSeconds` are over. */
  reserveSeconds?: number;
}

/** Which game is played, and by how many. */
export interface Rules {
  ruleset: string;
  rulesVersion: number;
  options: Options;
  seatCount: number;
}

/** What is fixed when a game is created. Every state of the game can be rebuilt from this and the log. */
export interface Setup extends Rules {
  diceMode: DiceMode;
  clock: TurnClock | null;
  /** Where play begins in a fork or an imported record. Null for the ruleset's starting position. */
  start: Play | null;
  createdAt: string;
  /** How long the game may wait for its players, if not the usual day. */
  expiresInSeconds?: number;
}

/** A seat in the opening throws. `value` is null until it has thrown in this round. */
export interface Contender {
  seat: Seat;
  value: number | null;
}

/** Seats that went out of the game at the same moment, and how. */
export interface Fall {
  seats: Seat[];
  outcome: (typeof FALLS)[number];
}

/** The part of a game's state that the rules act on: the position, whose turn it is, and who is home or out. */
export interface Play {
  position: Position;
  turn: { seat: Seat; phase: Phase };
  lastThrow: { seat: Seat; faces: number[]; value: number } | null;
  /** The seats in this round of opening throws; empty once someone has begun. */
  opening: Contender[];
  /** Seats that came home, in that order. */
  home: Seat[];
  /** Seats that are out, in the order that they went out. */
  fallen: Fall[];
}

export interface Occupant {
  playerId: string | null;
  bot: Bot | null;
  color: Color;
  /** Set while the server throws automatically for this seat: see auto-throw.ts. */
  until?: Until;
  /** The sum of its entries' `reserveUsedMs`, if any has one. */
  reserveUsedMs?: number;
}

export interface Result {
  reason: Reason;
  standings: { seat: Seat; place: number; outcome: Outcome }[];
}

export interface GameState {
  status: Status;
  seq: number;
  seats: (Occupant | null)[];
  play: Play;
  result: Result | null;
  throwCount: number;
  /** The last nonce that any player sent. */
  nonce: string;
  /** True from the first throw after the opening. */
  underway: boolean;
  /** When the current decision began. The turn clock counts from here. */
  decisionSince: string;
  updatedAt: string;
}

function firstPlay(setup: Setup): Play {
  const { firstSeat } = setup.options;
  return {
    position: rulesetOf(setup).startPosition(setup.options, setup.seatCount),
    turn: firstSeat === null ? { seat: 0, phase: 'opening' } : { seat: firstSeat, phase: 'throw' },
    lastThrow: null,
    opening: firstSeat === null ? allSeats(setup.seatCount).map((seat) => ({ seat, value: null })) : [],
    home: [],
    fallen: [],
  };
}

export const initialState = (setup: Setup): GameState => ({
  status: 'waiting',
  seq: 0,
  seats: allSeats(setup.seatCount).map(() => null),
  play: setup.start ?? firstPlay(setup),
  result: null,
  throwCount: 0,
  nonce: '',
  underway: false,
  decisionSince: setup.createdAt,
  updatedAt: setup.createdAt,
});

export const seatsOf = (state: GameState, playerId: string): Seat[] =>
  allSeats(state.seats.length).filter((seat) => state.seats[seat]?.playerId === playerId);

/** Each seated player once, in seat order. */
export function playersOf({ seats }: GameState): string[] {
  const ids: string[] = [];
  for (const occupant of seats)
    if (occupant?.playerId && !ids.includes(occupant.playerId)) ids.push(occupant.playerId);
  return ids;
}

export const playerInTurn = (state: GameState): string | null =>
  state.status === 'active' ? (state.seats[state.play.turn.seat]?.playerId ?? null) : null;

export const botInTurn = (state: GameState): Bot | null =>
  state.status === 'active' ? (state.seats[state.play.turn.seat]?.bot ?? null) : null;

export const throwerInTurn = (setup: Rules, play: Play): Thrower =>
  play.turn.phase === 'opening' ? DIE : rulesetOf(setup).thrower;

/** The value that the seat in turn has thrown and must now play, if any. */
export const pendingValue = (play: Play): number | null =>
  play.turn.phase === 'choose' && play.lastThrow ? play.lastThrow.value : null;
