import type { Move } from '../core/ruleset';
import { isLive, type Seat, type Until } from '../core/vocabulary';
import { rulesetOf } from '../rulesets/catalogue';
import { throwsAutomatically } from './auto-throw';
import type { AbortEntry, EntryBody, ExitEntry, JoinEntry, ThrowEntry } from './entry';
import { matchMove } from './legal-moves';
import { illegal, Refusal } from './refusal';
import { type GameState, type Setup, throwerInTurn } from './state';

interface ThrowCommand {
  type: 'throw';
  seat: Seat;
  faces: number[];
  nonce?: string;
  until?: Until;
}

export type Command =
  | JoinEntry
  | ExitEntry
  | AbortEntry
  | ThrowCommand
  | { type: 'move'; seat: Seat; attempt: Move; until?: Until };

export function requireLive({ status }: GameState): void {
  if (!isLive(status))
    throw new Refusal('game-not-active', `the game is ${status}, so nothing more can happen in it`);
}

export function requireActive(state: GameState): void {
  requireLive(state);
  if (state.status === 'waiting')
    throw new Refusal('game-not-active', 'the game starts when its last seat is filled');
}

export function requireTurn(state: GameState, seat: Seat): void {
  requireActive(state);
  const inTurn = state.play.turn.seat;
  if (seat !== inTurn)
    throw new Refusal('not-your-turn', `it is the turn of seat ${inTurn}, not of seat ${seat}`);
}

function decideJoin(state: GameState, join: JoinEntry): JoinEntry {
  requireLive(state);
  if (state.status === 'active') throw new Refusal('game-full', 'every seat is taken');
  if (state.seats[join.seat] !== null) throw new Refusal('seat-taken', `seat ${join.seat} is not free`);
  if (state.seats.some((occupant) => occupant?.color === join.color)) {
    throw new Refusal('color-taken', `${join.color} is taken: choose another colour, or leave it out`);
  }
  const { seat, type, playerId, bot, color } = join;
  return { seat, type, ...(bot ? { bot } : { playerId }), color };
}

function decideLeave(state: GameState, seat: Seat): ExitEntry {
  requireLive(state);
  if (state.status === 'active')
    throw new Refusal('not-allowed', 'the game has started: resign or abort it instead');
  if (!state.seats[seat]) throw new Refusal('not-seated', `seat ${seat} is empty`);
  return { seat, type: 'leave' };
}

function decideUntil({ diceMode }: Setup, until: Until | undefined): { until?: Until } {
  if (until && diceMode === 'manual')
    throw illegal('players-throw', 'manual dice take no "until", because the server cannot throw them');
  return until ? { until } : {};
}

function decideThrow(
  setup: Setup,
  state: GameState,
  { seat, faces, nonce, until }: ThrowCommand,
): ThrowEntry {
  requireTurn(state, seat);
  const { turn, lastThrow } = state.play;
  if (turn.phase === 'choose') {
    throw illegal('must-choose', `you have thrown a ${lastThrow?.value}, and must now play it`);
  }
  const sent = { ...(nonce !== undefined && { nonce }), ...decideUntil(setup, until) };
  const thrower = throwerInTurn(setup, state.play);
  const fault = thrower.whyInvalid(faces);
  if (fault) throw illegal('wrong-faces', fault);
  return {
    seat,
    type: 'throw',
    faces,
    value: thrower.valueOf(faces),
    ...(turn.phase === 'opening' && { opening: true }),
    ...(throwsAutomatically(state) ? { auto: true } : sent),
  };
}

function decideResign(setup: Setup, state: GameState, seat: Seat): ExitEntry {
  requireActive(state);
  if (!rulesetOf(setup).takesTurns(state.play.position, seat)) {
    throw illegal('no-turns-left', `seat ${seat} has no turns left, so it cannot resign`);
  }
  return { seat, type: 'resign' };
}

/**
 * Checks a command against the rules, and returns the entry to log. Throws a `Refusal` if the rules forbid it.
 */
export function decide(setup: Setup, state: GameState, command: Command): EntryBody {
  switch (command.type) {
    case 'join':
      return decideJoin(state, command);
    case 'leave':
      return decideLeave(state, command.seat);
    case 'throw':
      return decideThrow(setup, state, command);
    case 'move':
      requireTurn(state, command.seat);
      return {
        seat: command.seat,
        ...matchMove(setup, state, command.attempt),
        ...decideUntil(setup, command.until),
      };
    case 'resign':
      return decideResign(setup, state, command.seat);
    case 'timeout':
      requireTurn(state, command.seat);
      return { seat: command.seat, type: 'timeout' };
    case 'abort':
      requireLive(state);
      return { seat: command.seat, type: 'abort' };
  }
}
