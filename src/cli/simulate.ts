import { randomBytes } from 'node:crypto';
import { pipeline } from 'node:stream/promises';
import { whyNotSeatCount } from '../rulesets/options';
import { botsOf, type Ruleset } from '../engine/core/ruleset';
import type { Bot } from '../engine/core/vocabulary';
import { codeOf, UserError } from '../platform/errors/user-error';
import { startProgress } from './progress';
import { optionsFrom, rulesetNamed } from './rule-arguments';
import { type SimulatedGame, simulateGames } from './simulated-games';
import { csvLines, summaryOf } from './simulation-report';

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
