import { parentPort, workerData } from 'node:worker_threads';
import { rulesetOf } from '../../engine/rulesets/catalogue';
import { arraysOf, buildRaceTable } from '../../solver/race-table';
import type { TableOrder } from './table-order';

const order = workerData as TableOrder;
const table = buildRaceTable(rulesetOf(order), order.variant);
parentPort?.postMessage(
  table,
  arraysOf(table).map((array) => array.buffer),
);
