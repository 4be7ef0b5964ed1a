import { raceOf } from '../engine/core/ruleset';
import type { Bot, Seat } from '../engine/core/vocabulary';
import { winnerOf } from '../engine/referee/ending';
import { isSharedEntry } from '../engine/referee/entry';
import { turnGoesOn } from '../engine/referee/evolve';
import { Referee } from '../engine/referee/referee';
import { seatAll } from '../engine/referee/seating';
import { initialState, type Rules, type Setup } from '../engine/referee/state';
import { rulesetOf } from '../engine/rulesets/catalogue';
import { chooserFor } from '../rulesets/bots';
import { facesFrom } from '../rulesets/dice';
import { Analyst } from '../solver/analyst';
import { buildRaceTable, RaceTable } from '../solver/race-table';

export interface SimulatedGame {
  /** Counting from 1. */
  number: number;
  /** The seat that took the first turn. */
  began: Seat | null;
  winner: Seat | null;
  /** Of all seats together. A turn includes its extra throws, and the opening throws are not turns. */
  turns: number;
}

function play(
  setup: Setup,
  bots: Bot[],
  seed: string,
  getAnalyst: () => Analyst,
): Omit<SimulatedGame, 'number'> {
  const referee = new Referee(setup, initialState(setup), {
    now: 0,
    faces: (thrower, throwNumber, nonce) => facesFrom(seed, thrower, throwNumber, nonce),
    choose: chooserFor(seed, getAnalyst),
  });
  seatAll(
    referee,
    bots.map((bot, seat) => ({ seat, bot })),
  );
  let began: Seat | null = null;
  let turns = 0;
  const steps = referee.followUps();
  for (let before = referee.state.play; !steps.next().done; before = referee.state.play) {
    const entry = referee.entries[referee.entries.length - 1];
    if (isSharedEntry(entry)) continue;
    began ??= entry.seat;
    // `turnGoesOn` plays the move again, so it is asked only when the seat has not changed.
    if (referee.state.play.turn.seat !== entry.seat || !turnGoesOn(setup, before, entry)) turns++;
  }
  return { began, winner: winnerOf(referee.state), turns };
}

/**
 * Plays games between bots, one at a time. Game N is the game that a server would play between these bots with seeded
 * dice and the seed "`seed` N".
 */
export function* simulateGames(
  rules: Rules,
  bots: Bot[],
  count: number,
  seed: string,
): Generator<SimulatedGame> {
  const setup: Setup = {
    ...rules,
    diceMode: 'seeded',
    clock: null,
    start: null,
    createdAt: new Date(0).toISOString(),
  };
  const ruleset = rulesetOf(rules);
  const buildTable = (): RaceTable =>
    new RaceTable(buildRaceTable(ruleset, raceOf(ruleset).variantOf(rules.options), { hasCurves: false }));
  let analyst: Analyst | undefined;
  const getAnalyst = (): Analyst => (analyst ??= new Analyst(rules, buildTable()));
  for (let number = 1; number <= count; number++)
    yield { number, ...play(setup, bots, `${seed} ${number}`, getAnalyst) };
}
