import type { Move, Position, Ruleset } from '../engine/core/ruleset';
import { raceOf } from '../engine/core/ruleset';
import { allSeats, type Seat } from '../engine/core/vocabulary';
import { racingSeats, resultOf, winnerOf } from '../engine/referee/ending';
import { afterMove, stepOf } from '../engine/referee/evolve';
import { pendingValue, type Play, type Rules } from '../engine/referee/state';
import { rulesetOf } from '../engine/rulesets/catalogue';
import { chanceToBegin } from './opening-chances';
import { raceChances } from './race-chances';
import type { RaceTable } from './race-table';
import type { Curve } from './sweep';

export interface RatedMove {
  move: Move;
  /** By seat, after the move. */
  chances: number[];
  /** For the mover, counting this turn. */
  expectedTurns: number;
}

export interface Analysis {
  winProbability: number[];
  expectedTurns: (number | null)[];
  moves: { move: Move; winProbability: number; expectedTurns: number }[];
}

/** Six places: more than the tables are good for, and few enough to read. */
export const rounded = (value: number): number => Math.round(value * 1e6) / 1e6 + 0;

function remembered<K, V>(memory: Map<K, V>, key: K, compute: () => V): V {
  let value = memory.get(key);
  if (value === undefined) memory.set(key, (value = compute()));
  return value;
}

/** Values the positions of one game, on the assumption that everyone plays like the expert from there. */
export class Analyst {
  private readonly ruleset: Ruleset;
  // A review meets the same sides, and the same races, many times.
  private readonly curves = new Map<number, Curve>();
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

  /** By seat. Once thrown, they assume the best move. */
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

  /** The legal moves for the throw just made: the best win chance first, and of equal ones the fewest turns. */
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

  /** The mover's expected turns to get home with this move, counting this turn. */
  turnsAfter(play: Play, move: Move): number {
    const { seat } = play.turn;
    if (play.home.includes(seat)) return 0;
    const { position, cameHome, throwsAgain } = stepOf(this.rules, play, move);
    return cameHome ? 1 : this.turnsOf(position, seat) + Number(!throwsAgain);
  }

  /** None before the throw. */
  legalMoves(play: Play): Move[] {
    const value = pendingValue(play);
    return value === null
      ? []
      : this.ruleset.legalMoves(this.rules.options, play.position, play.turn.seat, value);
  }

  private chancesAfter(play: Play, move: Move): number[] {
    return this.chances(afterMove(this.rules, play, move));
  }

  private openingChances(play: Play): number[] {
    const chances = allSeats(this.rules.seatCount).map(() => 0);
    for (const contender of play.opening) {
      const weight = chanceToBegin(contender, play.opening);
      if (weight > 0)
        this.raceFrom(play, contender.seat).forEach((chance, seat) => (chances[seat] += weight * chance));
    }
    return chances;
  }

  private raceFrom(play: Play, first: Seat): number[] {
    const racing = racingSeats(play, this.rules.seatCount);
    const inOrder = [...racing.filter((seat) => seat >= first), ...racing.filter((seat) => seat < first)];
    const keys = inOrder.map((seat) => this.keyOf(play.position, seat));
    const chances = remembered(this.races, keys.join(), () =>
      raceChances(keys.map((key) => remembered(this.curves, key, () => this.table.curve(key)))),
    );
    return allSeats(this.rules.seatCount).map((seat) =>
      racing.includes(seat) ? chances[inOrder.indexOf(seat)] : 0,
    );
  }

  private turnsOf(position: Position, seat: Seat): number {
    return this.table.expectedTurns(this.keyOf(position, seat));
  }

  private keyOf(position: Position, seat: Seat): number {
    return raceOf(this.ruleset).keyOf(this.rules.options, position, seat);
  }
}
