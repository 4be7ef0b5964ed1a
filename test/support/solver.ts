import { chooserFor } from '../../src/rulesets/bots';
import { orderFor } from '../../src/rulesets/race-tables/table-order';
import { Analyst } from '../../src/solver/analyst';
import { buildRaceTable, RaceTable } from '../../src/solver/race-table';
import { Table } from './table';

const tables = new Map();

/** Each table is built once in a test file. Without curves it is quicker to build, and gives only expected turns. */
export function analystFor(ruleset, seatCount = 2, given = {}, { hasCurves = true } = {}) {
  const options = { ...ruleset.defaultOptions(seatCount), ...given };
  const { name, variant } = orderFor(ruleset, options);
  const key = `${name} ${hasCurves}`;
  if (!tables.has(key)) tables.set(key, new RaceTable(buildRaceTable(ruleset, variant, { hasCurves })));
  return new Analyst(
    { ruleset: ruleset.id, rulesVersion: ruleset.rulesVersion, options, seatCount },
    tables.get(key),
  );
}

export function playBots(analyst, bots, seed) {
  const { ruleset, seatCount, options } = analyst.rules;
  return new Table(ruleset, { seatCount, options, seed, bots, choose: chooserFor(seed, () => analyst) });
}
