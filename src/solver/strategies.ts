import type { Move } from '../engine/core/ruleset';
import type { Bot } from '../engine/core/vocabulary';
import type { Play } from '../engine/referee/state';
import type { Analyst } from './analyst';

/**
 * How careless the casual bot is, in turns: a move that wastes this many turns is e (2.718…) times less likely
 * to be picked than the best move. `turnsAtStake` is the gap between the best move and the worst.
 */
const toleranceFor = (turnsAtStake: number): number => Math.min(0.5 + 0.55 * turnsAtStake, 3.5);

/** `random` is a number in [0, 1), from the caller, since the solver has no randomness of its own. */
export const pickAtRandom = (moves: Move[], random: number): Move => moves[Math.floor(random * moves.length)];

/** For the casual bot and the expert. */
export function pickMove(bot: Bot, analyst: Analyst, play: Play, moves: Move[], random: number): Move {
  const turns = moves.map((move) => analyst.turnsAfter(play, move));
  const least = Math.min(...turns);
  if (bot === 'expert') return moves[turns.indexOf(least)];

  // The casual bot picks by softmax. Like a person, it often confuses moves that are close, and less often
  // those that are far apart.
  const tolerance = toleranceFor(Math.max(...turns) - least);
  const weights = turns.map((each) => Math.exp((least - each) / tolerance));
  let left = random * weights.reduce((sum, weight) => sum + weight);
  return moves.find((_move, index) => (left -= weights[index]) < 0) ?? moves[turns.indexOf(least)];
}
