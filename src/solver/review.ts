import type { Move } from '../engine/core/ruleset';
import { runToEnd, type Steps } from '../engine/core/steps';
import { allSeats, type Seat } from '../engine/core/vocabulary';
import { type Entry, isSharedEntry, moveIn, type ThrowEntry } from '../engine/referee/entry';
import { afterThrow, evolve } from '../engine/referee/evolve';
import { initialState, type Play, type Setup, throwerInTurn } from '../engine/referee/state';
import { type Analyst, rounded } from './analyst';

export const GRADES = ['best', 'good', 'inaccuracy', 'mistake', 'blunder'] as const;
export type Grade = (typeof GRADES)[number];

/**
 * A move's loss is how much lower its win chance is than the best move's. This is the least loss for each
 * grade, set from the measured spread of losses in docs/performance.md.
 */
const LEAST_LOSS: Record<Grade, number> = {
  best: 0,
  good: 0.0005,
  inaccuracy: 0.005,
  mistake: 0.02,
  blunder: 0.05,
};

export interface Choice {
  played: Move;
  best: Move;
  loss: number;
  grade: Grade;
}

export interface ReviewedEntry {
  seq: number;
  seat: Seat | null;
  type: string;
  winProbability: number[];
  luck?: number;
  choice?: Choice;
}

export interface SeatReview {
  seat: Seat;
  luck: number;
  loss: number;
  choices: number;
  accuracy: number | null;
}

export interface Review {
  seats: SeatReview[];
  moves: ReviewedEntry[];
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** A throw's luck: the thrower's win chance after it, less the average over all that could have been thrown. */
function luckOf(analyst: Analyst, play: Play, thrown: ThrowEntry, chanceAfter: number): number {
  if (play.home.length > 0) return 0;
  const chanceWith = (value: number): number =>
    value === thrown.value
      ? chanceAfter
      : analyst.chances(afterThrow(play, { seat: thrown.seat, faces: [], value }))[thrown.seat];
  const { odds } = throwerInTurn(analyst.rules, play);
  return rounded(chanceAfter - sum(odds.map(({ value, probability }) => probability * chanceWith(value))));
}

/** Grades a move. Returns nothing if it was the only legal move, or if the winner was already known. */
function choiceOf(analyst: Analyst, play: Play, played: Move, chanceAfter: number): Choice | undefined {
  if (play.home.length > 0 || analyst.legalMoves(play).length < 2) return undefined;
  const moves = analyst.rateMoves(play);
  const loss = Math.max(0, rounded(moves[0].chances[play.turn.seat] - chanceAfter));
  return {
    played,
    best: moves[0].move,
    loss,
    grade: GRADES.findLast((grade) => loss >= LEAST_LOSS[grade]) ?? 'best',
  };
}

function seatReview(seat: Seat, entries: ReviewedEntry[]): SeatReview {
  const own = entries.filter((entry) => entry.seat === seat);
  const choices = own.flatMap((entry) => entry.choice ?? []);
  return {
    seat,
    luck: rounded(sum(own.map((entry) => entry.luck ?? 0))),
    loss: rounded(sum(choices.map((choice) => choice.loss))),
    choices: choices.length,
    accuracy:
      choices.length > 0
        ? rounded(choices.filter(({ grade }) => grade === 'best').length / choices.length)
        : null,
  };
}

export const review = (analyst: Analyst, setup: Setup, log: Entry[]): Review =>
  runToEnd(reviewInSteps(analyst, setup, log));

/**
 * Replays a game, and gives the win chances after each entry, the luck of each throw and a grade for each
 * choice.
 */
export function* reviewInSteps(analyst: Analyst, setup: Setup, log: Entry[]): Steps<Review> {
  let state = initialState(setup);
  const moves: ReviewedEntry[] = [];
  for (const entry of log) {
    const before = state.play;
    state = evolve(setup, state, entry);
    const chances = analyst.chances(state.play);
    const reviewed: ReviewedEntry = {
      seq: entry.seq,
      seat: entry.seat,
      type: entry.type,
      winProbability: chances.map(rounded),
    };
    if (!isSharedEntry(entry))
      reviewed.choice = choiceOf(analyst, before, moveIn(entry), chances[before.turn.seat]);
    else if (entry.type === 'throw') reviewed.luck = luckOf(analyst, before, entry, chances[entry.seat]);
    moves.push(reviewed);
    yield;
  }
  return { seats: allSeats(setup.seatCount).map((seat) => seatReview(seat, moves)), moves };
}
