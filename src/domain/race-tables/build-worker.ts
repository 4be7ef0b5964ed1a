import { parentPort, workerData } from 'node:worker_threads';
import { raceOf } from '../../engine/core/ruleset';
import { rulesetOf } from '../../engine/rulesets/catalogue';
import { buildRaceTable } from '../../solver/race-table';

export interface TableOrder {
  ruleset: string;
  rulesVersion: number;
  variant: number;
}

const order = workerData as TableOrder;
const ruleset = rulesetOf(order);
const table = buildRaceTable(ruleset, raceOf(ruleset).variants[order.variant]);
parentPort?.postMessage(
  table,
  [table.keys, table.turns, ...table.samples].map((array) => array.buffer),
);
