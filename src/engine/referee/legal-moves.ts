import { Value } from '@sinclair/typebox/value';
import type { Move } from '../core/ruleset';
import { rulesetOf } from '../rulesets/catalogue';
import { illegal, Refusal } from './refusal';
import { type GameState, pendingValue, type Setup } from './state';

/** What the seat in turn may send. */
export function legalMoves(setup: Setup, { status, play }: GameState): Move[] {
  if (status !== 'active') return [];
  const value = pendingValue(play);
  if (value === null) return [{ type: 'throw' }];
  return rulesetOf(setup).legalMoves(setup.options, play.position, play.turn.seat, value);
}

/** The only legal move after a throw, if there is just one. The service plays it automatically. */
export function forcedMove(setup: Setup, state: GameState): Move | undefined {
  const moves = state.play.turn.phase === 'choose' ? legalMoves(setup, state) : [];
  return moves.length === 1 ? moves[0] : undefined;
}

/** The first field of `attempt` that has a different value in `move`. */
function disagreement(attempt: Move, move: Move): keyof Move | undefined {
  const fields = Object.keys(attempt) as (keyof Move)[];
  return fields.find((field) => !Value.Equal(attempt[field], move[field]));
}

function ambiguity(matches: Move[]): Refusal {
  const field = disagreement(matches[0], matches[1]) ?? disagreement(matches[1], matches[0]) ?? 'type';
  const values = new Set(matches.map((move) => JSON.stringify(move[field]) ?? 'none'));
  return new Refusal('ambiguous-move', `several moves fit: add "${field}" (${[...values].join(' or ')})`);
}

/**
 * Finds the legal move that a player means. The attempt may leave fields out, as long as only one move fits.
 * Throws a `Refusal` that says why if none fits, or several do.
 */
export function matchMove(setup: Setup, state: GameState, attempt: Move): Move {
  const { position, turn } = state.play;
  const value = pendingValue(state.play);
  if (value === null) throw illegal('must-throw', 'you must throw before you move');

  const ruleset = rulesetOf(setup);
  const alike = legalMoves(setup, state).filter(
    (move) => move.type === attempt.type && (attempt.from === undefined || move.from === attempt.from),
  );
  const matches = alike.filter((move) => !disagreement(attempt, move));
  const meant = matches.length === 1 ? matches[0] : matches.find((move) => !disagreement(move, attempt));
  if (meant) return meant;
  if (matches.length > 1) throw ambiguity(matches);
  if (alike.length > 0) {
    const field = disagreement(attempt, alike[0]);
    const legal = alike.map((move) => JSON.stringify(move)).join(' or ');
    throw illegal(
      'wrong-detail',
      `"${field}" does not agree with the rules: with a ${value} that move is ${legal}`,
    );
  }
  const { reason, detail } = ruleset.whyIllegal(setup.options, position, turn.seat, value, attempt);
  throw new Refusal('illegal-move', detail, reason);
}
