import { randomBytes } from 'node:crypto';
import { pipeline } from 'node:stream/promises';
import { botsOf, raceOf, type Ruleset } from '../engine/core/ruleset';
import type { Bot, Seat } from '../engine/core/vocabulary';
import { winnerOf } from '../engine/referee/ending';
import { isSharedEntry } from '../engine/referee/entry';
import { turnGoesOn } from '../engine/referee/evolve';
import { Referee } from '../engine/referee/referee';
import { seatAll } from '../engine/referee/seating';
import { initialState, type Rules, type Setup } from '../engine/referee/state';
import { rulesetOf } from '../engine/rulesets/catalogue';
import { codeOf, UserError } from '../platform/errors/user-error';
import { chooserFor } from '../rulesets/bots';
import { facesFrom } from '../rulesets/dice';
import { whyNotSeatCount } from '../rulesets/options';
import { Analyst } from '../solver/analyst';
import { buildRaceTable, RaceTable } from '../solver/race-table';
import { optionsFrom, rulesetNamed } from './rule-arguments';
import { inColumns, startProgress } from './terminal';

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

const MAX_BARS = 16;
const LONGEST_BAR = 40;
const BAR_SPANS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function increment<K>(counts: Map<K, number>, key: K, by = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + by);
}

/** Every cell is a number or a bot's name, so none needs quoting. */
function* csvLines(games: Iterable<SimulatedGame>, bots: Bot[]): Generator<string> {
  yield 'game,first_seat,winner_seat,winner_bot,turns\r\n';
  for (const { number, began, winner, turns } of games)
    yield `${[number, began, winner, winner === null ? null : bots[winner], turns].join()}\r\n`;
}

function winsTable(wins: Map<Seat | null, number>, bots: Bot[], games: number): string {
  const rowOf = (seat: string, bot: string, won = 0): string[] => {
    const share = won / games;
    return [seat, bot, String(won), percent(share), percent(Math.sqrt((share * (1 - share)) / games))];
  };
  return inColumns([
    ['seat', 'bot', 'wins', 'share', 'standard error'],
    ...bots.map((bot, seat) => rowOf(String(seat), bot, wins.get(seat))),
    ...(wins.has(null) ? [rowOf('nobody', '', wins.get(null))] : []),
  ]);
}

function meanLength(lengths: Map<number, number>, games: number): string {
  const mean = sum([...lengths].map(([turns, count]) => turns * count)) / games;
  const squares = sum([...lengths].map(([turns, count]) => (turns - mean) ** 2 * count));
  const error =
    games > 1 ? `, with a standard error of ${Math.sqrt(squares / (games - 1) / games).toFixed(1)}` : '';
  return `The mean length is ${mean.toFixed(1)} turns of all seats together${error}.`;
}

function histogram(lengths: Map<number, number>): string {
  const [shortest, longest] = [Math.min(...lengths.keys()), Math.max(...lengths.keys())];
  const barsWith = (span: number): number => Math.floor(longest / span) - Math.floor(shortest / span) + 1;
  const span = BAR_SPANS.find((each) => barsWith(each) <= MAX_BARS) ?? longest;
  const bars = new Map<number, number>();
  for (const [turns, count] of lengths) increment(bars, turns - (turns % span), count);
  const most = Math.max(...bars.values());
  const rows = Array.from({ length: barsWith(span) }, (_, bar) => {
    const from = shortest - (shortest % span) + bar * span;
    const count = bars.get(from) ?? 0;
    const label = span === 1 ? String(from) : `${from} to ${from + span - 1}`;
    return [label, String(count), '#'.repeat(Math.ceil((LONGEST_BAR * count) / most))];
  });
  return inColumns([['turns', 'games', ''], ...rows]);
}

/** Each seat's wins, and the games' lengths. It keeps only counts, so any number of games takes the same memory. */
export function summaryOf(games: Iterable<SimulatedGame>, bots: Bot[]): string {
  const wins = new Map<Seat | null, number>();
  const lengths = new Map<number, number>();
  for (const { winner, turns } of games) {
    increment(wins, winner);
    increment(lengths, turns);
  }
  const count = sum([...wins.values()]);
  return [winsTable(wins, bots, count), meanLength(lengths, count), histogram(lengths)].join('\n\n');
}

const MAX_GAMES = 1_000_000_000;

export interface SimulateFlags {
  options?: string;
  seats: string;
  games: string;
  seed?: string;
  csv?: boolean;
}

function botsFrom(ruleset: Ruleset, seats: string): Bot[] {
  // PowerShell passes expert,random on with a space for the comma.
  const bots = (seats.match(/[^\s,]+/g) ?? []).map((name) => {
    const bot = botsOf(ruleset).find((each) => [each, `bot:${each}`].includes(name.toLowerCase()));
    if (!bot)
      throw new UserError(`${JSON.stringify(name)} in --seats must be one of ${botsOf(ruleset).join(', ')}`);
    return bot;
  });
  const fault = whyNotSeatCount(ruleset, bots.length);
  if (fault) throw new UserError(`--seats ${fault}`);
  return bots;
}

function countFrom(games: string): number {
  const count = Number(games);
  if (!Number.isInteger(count) || count < 1 || count > MAX_GAMES)
    throw new UserError(
      `--games must be a whole number from 1 to ${MAX_GAMES}, not ${JSON.stringify(games)}`,
    );
  return count;
}

function* withProgress(games: Iterable<SimulatedGame>, count: number): Generator<SimulatedGame> {
  const progress = startProgress('Playing', count, 'games');
  try {
    for (const game of games) {
      progress.update(game.number);
      yield game;
    }
  } finally {
    progress.stop();
  }
}

export async function simulate(id: string, flags: SimulateFlags): Promise<void> {
  const ruleset = rulesetNamed(id);
  const bots = botsFrom(ruleset, flags.seats);
  const options = optionsFrom(ruleset, bots.length, flags.options);
  const count = countFrom(flags.games);
  const seed = flags.seed ?? randomBytes(4).toString('hex');

  const rules = { ruleset: id, rulesVersion: ruleset.rulesVersion, options, seatCount: bots.length };
  const played = simulateGames(rules, bots, count, seed);
  // Rows on the terminal would run into the bar, and show the progress themselves.
  const hasBar = process.stderr.isTTY && !(flags.csv && process.stdout.isTTY);
  const games = hasBar ? withProgress(played, count) : played;
  const heading = `${count} ${count === 1 ? 'game' : 'games'} of ${ruleset.name}, with the seed ${JSON.stringify(seed)}\nOptions: ${JSON.stringify(options)}`;

  if (!flags.csv) return console.log(`${heading}\n\n${summaryOf(games, bots)}`);
  // Without this, a seed that was made up here would be lost.
  if (flags.seed === undefined) console.error(heading);
  await pipeline(csvLines(games, bots), process.stdout).catch((error: unknown) => {
    // The reader has all that it wants, as with `| head`.
    if (codeOf(error) !== 'EPIPE') throw error;
  });
}
