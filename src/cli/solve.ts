import type { Options, Ruleset } from '../engine/core/ruleset';
import { RULESETS } from '../engine/rulesets/registry';
import { UserError } from '../platform/errors/user-error';
import { type Figures, figuresOf } from '../solver/figures';
import { optionsFrom, rulesetNamed } from './rule-arguments';
import { inColumns, startProgress } from './terminal';

const SEATS = 2;

const fixed = (value: number): string => value.toFixed(6);

const ROWS: [string, (figures: Figures) => string][] = [
  ['positions of one side', ({ positions }) => positions.toLocaleString('en-US')],
  ['expected turns from the start, expert', ({ expertTurns }) => fixed(expertTurns)],
  ['expected turns from the start, random', ({ randomTurns }) => fixed(randomTurns)],
  ['the seat that begins wins, two experts', ({ firstSeatWins }) => fixed(firstSeatWins)],
  ['four experts win, in turn order', ({ fourExperts }) => fourExperts?.map(fixed).join(', ') ?? '-'],
  ['expert beats random, each beginning half', ({ expertBeatsRandom }) => fixed(expertBeatsRandom)],
  ['no opponent beats the expert more often than', ({ bound }) => fixed(bound)],
];

interface Column {
  heading: string;
  ruleset: Ruleset;
  options: Options;
}

const byDefault = (ruleset: Ruleset, heading: string): Column => ({
  heading,
  ruleset,
  options: ruleset.defaultOptions(SEATS),
});

/** What to solve: every game, or one game's default options and then those given. */
function columnsFor(id?: string, json?: string): { title: string; columns: Column[] } {
  if (id === undefined) {
    if (json !== undefined)
      throw new UserError('--options needs a ruleset, as in: taba solve hyena --options …');
    const columns = RULESETS.filter(({ race }) => race).map((ruleset) => byDefault(ruleset, ruleset.name));
    return { title: 'with default options', columns };
  }
  const ruleset = rulesetNamed(id);
  if (!ruleset.race) throw new UserError(`${ruleset.name} has no solver`);
  const usual = byDefault(ruleset, 'default');
  const options = optionsFrom(ruleset, SEATS, json);
  const defaults = new Map(Object.entries(usual.options));
  const changes = Object.entries(options).filter(([name, value]) => defaults.get(name) !== value);
  const heading = changes.map(([name, value]) => `${name}: ${value}`).join(', ');
  return {
    title: ruleset.name,
    columns: changes.length > 0 ? [usual, { heading, ruleset, options }] : [usual],
  };
}

export function solve(id: string | undefined, flags: { options?: string; json?: boolean }): void {
  const { title, columns } = columnsFor(id, flags.options);
  const solved = columns.map(({ heading, ruleset, options }) => {
    const progress = startProgress(
      `Solving ${id === undefined ? heading : `${ruleset.name}, ${heading}`}`,
      1,
    );
    const figures = figuresOf(ruleset, options, (share) => progress.update(share));
    progress.stop();
    return { ruleset: ruleset.id, options, ...figures };
  });
  const headings = [title, ...columns.map(({ heading }) => heading)];
  const rows = ROWS.map(([name, cell]) => [name, ...solved.map(cell)]);
  console.log(flags.json ? JSON.stringify(solved, null, 2) : inColumns([headings, ...rows]));
}
