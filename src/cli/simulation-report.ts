import { type Bot, type Seat } from '../engine/core/vocabulary';
import { inColumns } from './columns';
import type { SimulatedGame } from './simulated-games';

const MAX_BARS = 16;
const LONGEST_BAR = 40;
const BAR_SPANS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function increment<K>(counts: Map<K, number>, key: K, by = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + by);
}

/** Every cell is a number or a bot's name, so none needs quoting. */
export function* csvLines(games: Iterable<SimulatedGame>, bots: Bot[]): Generator<string> {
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
