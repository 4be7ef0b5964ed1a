import type { Ruleset } from '../engine/core/ruleset';
import { solveExpectedTurns } from './expected-turns';
import { raceChances } from './race-chances';
import { exploreRace } from './race-graph';
import {
  choiceStep,
  type SurvivalCurve,
  exactCurves,
  policyStep,
  fractionDone,
  type SurvivalStep,
} from './survival';

/** The statistics of a ruleset that `taba solve` prints. */
export interface Figures {
  positions: number;
  expertTurns: number;
  randomTurns: number;
  firstSeatWins: number;
  /** The win chances of four experts, in turn order. Null for a game that does not seat four. */
  fourExperts: number[] | null;
  expertBeatsRandom: number;
  /** No opponent, however it plays, wins more often than this against the expert. */
  bound: number;
}

const CURVES = 3;

/** How often `side` beats `rival`, each beginning half the games. */
const winRate = (side: SurvivalCurve, rival: SurvivalCurve): number =>
  (raceChances([side, rival])[0] + raceChances([rival, side])[1]) / 2;

/**
 * Solves a ruleset from its starting position, with exact curves and not the compact table. `onProgress` gets
 * the share of the work done, from 0 to 1.
 */
export function figuresOf(
  ruleset: Ruleset,
  options = ruleset.defaultOptions(2),
  onProgress?: (share: number) => void,
): Figures {
  const graph = exploreRace(ruleset, options);
  const { turns, policy } = solveExpectedTurns(graph);
  const start = graph.size - 1;
  const curveOf = (step: SurvivalStep, done: number): SurvivalCurve =>
    exactCurves(graph, step, [start], (remaining) =>
      onProgress?.((done + fractionDone(remaining)) / CURVES),
    )[0];
  const expert = curveOf(policyStep(graph, policy), 0);
  const random = curveOf(choiceStep(graph, 'random'), 1);
  // For each number of turns, this is the best that any strategy can do within that many. No single strategy
  // need reach all of it, so it gives an upper bound on the chance of beating the expert.
  const bestPossible = curveOf(choiceStep(graph, 'deadline'), 2);
  return {
    positions: graph.size,
    expertTurns: turns[start],
    randomTurns: Array.from(random).reduce((total, chance) => total + chance),
    firstSeatWins: raceChances([expert, expert])[0],
    fourExperts: ruleset.seats.max >= 4 ? raceChances([expert, expert, expert, expert]) : null,
    expertBeatsRandom: winRate(expert, random),
    bound: winRate(bestPossible, expert),
  };
}
