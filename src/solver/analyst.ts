// The solver computes win chances and best moves, for analysis, review and the bots. It works for a race: a
// game in which the seats cannot affect each other until one has won. So it solves the game for one seat
// playing alone, and combines the seats afterwards. Inside the solver, a "position" or "side" is one seat's
// pieces, and "the expert" is the player who always minimises its expected number of turns to get home.
//
// Once for each variant of a ruleset, it builds a table:
// - explore.ts lists every position and move, and race-graph.ts sorts them with the help of components.ts.
// - expected-turns.ts finds each position's expected turns, and the expert's moves, by value iteration.
// - survival.ts finds each position's survival curve: the chance of not yet being home after 0, 1, 2, … turns.
// - race-table.ts stores both compactly.
//
// For each request, the `Analyst` below looks the seats up in that table, and race-chances.ts combines their
// curves into win chances. review.ts grades a game with it, and strategies.ts picks the bots' moves.
//
// For example, in Hounds and Jackals a last bead on 30 needs a 5, which comes once in 16 throws. It expects 16
// turns, and its curve is 1, 15/16, (15/16)², … If both seats stand so, the one that throws first wins with the
// chance 1/16 + (15/16)²/16 + (15/16)⁴/16 + … = 16/31.

import { type Move, type Position, raceOf, type Ruleset } from '../engine/core/ruleset';
import { allSeats, type Seat } from '../engine/core/vocabulary';
import { racingSeats, resultOf, winnerOf } from '../engine/referee/ending';
import { afterMove, stepOf } from '../engine/referee/evolve';
import { pendingValue, type Play, type Rules } from '../engine/referee/state';
import { rulesetOf } from '../engine/rulesets/catalogue';
import { chanceToBegin, raceChances } from './race-chances';
import type { RaceTable } from './race-table';
import type { SurvivalCurve } from './survival';

export interface RatedMove {
  move: Move;
  /** Each seat's chance of winning after the move. */
  chances: number[];
  /** The mover's expected turns to get home, counting this turn. */
  expectedTurns: number;
}

export interface Analysis {
  winProbability: number[];
  expectedTurns: (number | null)[];
  moves: { move: Move; winProbability: number; expectedTurns: number }[];
}

/** Rounds to six decimal places, which is finer than the tables' accuracy. Adding 0 makes -0 into 0. */
export const rounded = (value: number): number => Math.round(value * 1e6) / 1e6 + 0;

function cached<K, V>(cache: Map<K, V>, key: K, compute: () => V): V {
  let value = cache.get(key);
  if (value === undefined) cache.set(key, (value = compute()));
  return value;
}

/** Evaluates the positions of one game, assuming that every seat plays like the expert from there on. */
export class Analyst {
  private readonly ruleset: Ruleset;
  // Caches, because a review asks for the same curves and the same races many times.
  private readonly curves = new Map<number, SurvivalCurve>();
  private readonly races = new Map<string, number[]>();

  constructor(
    readonly rules: Rules,
    private readonly table: RaceTable,
  ) {
    this.ruleset = rulesetOf(rules);
  }

  /**
   * Whether the table has the position of every seat that is still racing. If so, it also has every position that
   * can follow. The other methods throw on a position that it lacks.
   */
  covers(play: Play): boolean {
    return racingSeats(play, this.rules.seatCount).every((seat) =>
      this.table.has(this.keyOf(play.position, seat)),
    );
  }

  analyse(play: Play): Analysis {
    const mover = play.turn.seat;
    const moves = this.rateMoves(play);
    const racing = racingSeats(play, this.rules.seatCount);
    const turnsOf = (seat: Seat): number | null => {
      if (!racing.includes(seat)) return play.home.includes(seat) ? 0 : null;
      return rounded(
        seat === mover && moves.length > 0 ? moves[0].expectedTurns : this.turnsOf(play.position, seat),
      );
    };
    return {
      winProbability: this.chances(play).map(rounded),
      expectedTurns: allSeats(this.rules.seatCount).map(turnsOf),
      moves: moves.map(({ move, chances, expectedTurns }) => ({
        move,
        winProbability: rounded(chances[mover]),
        expectedTurns: rounded(expectedTurns),
      })),
    };
  }

  /** Each seat's chance of winning. If the seat in turn has thrown, it is assumed to choose its best move. */
  chances(play: Play): number[] {
    const result = resultOf(this.rules, play);
    if (result || play.home.length > 0) {
      const winner = winnerOf({ play, result });
      return allSeats(this.rules.seatCount).map((seat) => Number(seat === winner));
    }
    if (play.turn.phase === 'choose') {
      const { seat } = play.turn;
      return this.legalMoves(play)
        .map((move) => this.chancesAfter(play, move))
        .reduce((best, chances) => (chances[seat] > best[seat] ? chances : best));
    }
    return play.turn.phase === 'opening' ? this.openingChances(play) : this.raceFrom(play, play.turn.seat);
  }

  /** The legal moves for the throw just made, sorted by the mover's win chance and then by fewest turns. */
  rateMoves(play: Play): RatedMove[] {
    if (resultOf(this.rules, play)) return [];
    const { seat } = play.turn;
    return this.legalMoves(play)
      .map((move) => ({
        move,
        chances: this.chancesAfter(play, move),
        expectedTurns: this.turnsAfter(play, move),
      }))
      .sort(
        (a, b) => rounded(b.chances[seat]) - rounded(a.chances[seat]) || a.expectedTurns - b.expectedTurns,
      );
  }

  /** A racing seat's expected turns to get home, counting the one that it will throw next. */
  turnsOf(position: Position, seat: Seat): number {
    return this.table.expectedTurns(this.keyOf(position, seat));
  }

  /** The mover's expected turns to get home with this move, counting this turn. */
  turnsAfter(play: Play, move: Move): number {
    const { seat } = play.turn;
    if (play.home.includes(seat)) return 0;
    const { position, cameHome, throwsAgain } = stepOf(this.rules, play, move);
    return cameHome ? 1 : this.turnsOf(position, seat) + Number(!throwsAgain);
  }

  /** The ruleset's moves for the throw just made. Empty if the seat in turn has not thrown yet. */
  legalMoves(play: Play): Move[] {
    const value = pendingValue(play);
    return value === null
      ? []
      : this.ruleset.legalMoves(this.rules.options, play.position, play.turn.seat, value);
  }

  private chancesAfter(play: Play, move: Move): number[] {
    return this.chances(afterMove(this.rules, play, move));
  }

  /** Averages the races that each seat could begin, weighted by its chance of winning the opening throws. */
  private openingChances(play: Play): number[] {
    const chances = allSeats(this.rules.seatCount).map(() => 0);
    for (const contender of play.opening) {
      const weight = chanceToBegin(contender, play.opening);
      if (weight > 0)
        this.raceFrom(play, contender.seat).forEach((chance, seat) => (chances[seat] += weight * chance));
    }
    return chances;
  }

  /** Each seat's chance of winning if `first` is about to throw. */
  private raceFrom(play: Play, first: Seat): number[] {
    const racing = racingSeats(play, this.rules.seatCount);
    const inOrder = [...racing.filter((seat) => seat >= first), ...racing.filter((seat) => seat < first)];
    const keys = inOrder.map((seat) => this.keyOf(play.position, seat));
    const chances = cached(this.races, keys.join(), () =>
      raceChances(keys.map((key) => cached(this.curves, key, () => this.table.curve(key)))),
    );
    return allSeats(this.rules.seatCount).map((seat) =>
      racing.includes(seat) ? chances[inOrder.indexOf(seat)] : 0,
    );
  }

  private keyOf(position: Position, seat: Seat): number {
    return raceOf(this.ruleset).keyOf(this.rules.options, position, seat);
  }
}
