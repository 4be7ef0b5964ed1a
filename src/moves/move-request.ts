import type { Move } from '../engine/core/ruleset';
import type { Seat, Until } from '../engine/core/vocabulary';
import { requireActive, requireLive, requireTurn } from '../engine/referee/decide';
import type { Referee } from '../engine/referee/referee';
import { illegal, Refusal } from '../engine/referee/refusal';
import { type GameState, seatsOf } from '../engine/referee/state';
import { rulesetOf } from '../engine/rulesets/catalogue';
import type { Game } from '../games/game';
import { requirePermission } from '../games/permissions';

/** A move as a player sends it: `throw`, `resign`, `abort` or one of the ruleset's. */
export interface MoveRequest extends Move {
  seat?: Seat;
  expectedSeq?: number;
  faces?: number[];
  nonce?: string;
  until?: Until;
}

function requireSeq(state: GameState, expectedSeq: number | undefined): void {
  if (expectedSeq === undefined || expectedSeq === state.seq) return;
  throw new Refusal(
    'stale-seq',
    `the game is at seq ${state.seq}, not ${expectedSeq}: read it again before you move`,
  );
}

function abort(referee: Referee, game: Game, playerId: string, seats: Seat[], expectedSeq?: number): void {
  const { state } = referee;
  requireLive(state);
  requireSeq(state, expectedSeq);
  requirePermission('game.abort', game, playerId);
  const { seat: inTurn } = state.play.turn;
  referee.abort('player', 'player', playerId, seats.includes(inTurn) ? inTurn : (seats[0] ?? null));
}

function throwFor(referee: Referee, seat: Seat, { faces, nonce, until }: MoveRequest): void {
  if (referee.setup.diceMode !== 'manual') {
    if (faces)
      throw illegal('server-throws', 'the server throws in this game: only manual dice take "faces"');
    return referee.submit(referee.throwCommand(nonce, until), 'player');
  }
  if (nonce) throw illegal('players-throw', 'manual dice take no "nonce"');
  referee.submit({ type: 'throw', seat, faces: faces ?? [], until }, 'player');
}

/** Of several seats, the one in turn, else the first that still takes turns. */
function actingSeat({ setup, state }: Referee, seats: Seat[]): Seat {
  const { turn, position } = state.play;
  if (seats.includes(turn.seat)) return turn.seat;
  return seats.find((seat) => rulesetOf(setup).takesTurns(position, seat)) ?? seats[0];
}

/** Checks who is asking and when, then submits their move. */
export function submitRequest(referee: Referee, game: Game, playerId: string, request: MoveRequest): void {
  const { seat: namedSeat, expectedSeq, until, ...attempt } = request;
  // A game's creator needs no seat to ask for an abort.
  const needsNoSeat = request.type === 'abort' && namedSeat === undefined && game.createdBy === playerId;
  if (!needsNoSeat) requirePermission('game.play', game, playerId, namedSeat);
  const seats = namedSeat === undefined ? seatsOf(referee.state, playerId) : [namedSeat];
  if (request.type === 'abort') return abort(referee, game, playerId, seats, expectedSeq);

  requireActive(referee.state);
  requireSeq(referee.state, expectedSeq);
  const seat = actingSeat(referee, seats);
  if (request.type === 'resign') return referee.submit({ type: 'resign', seat }, 'player');

  requireTurn(referee.state, seat);
  if (request.type === 'throw') return throwFor(referee, seat, request);
  referee.submit({ type: 'move', seat, attempt, until }, 'player');
}
