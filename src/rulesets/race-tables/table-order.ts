import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { type Options, raceOf, type Ruleset } from '../../engine/core/ruleset';
import { RaceTable, type RaceTableData } from '../../solver/race-table';

/** The search makes much short-lived garbage, for which V8 would otherwise grow the heap. */
const YOUNG_GENERATION_MB = 4;

/** Says which table to build. */
export interface TableOrder {
  /** The same for all games that share the table. */
  name: string;
  ruleset: string;
  rulesVersion: number;
  variant: Options;
}

export function orderFor(ruleset: Ruleset, options: Options): TableOrder {
  const { id, rulesVersion } = ruleset;
  const variant = raceOf(ruleset).variantOf(options);
  return {
    name: [id, rulesVersion, ...Object.entries(variant).sort()].join(' '),
    ruleset: id,
    rulesVersion,
    variant,
  };
}

export async function buildInThread(order: TableOrder): Promise<RaceTable> {
  const worker = new Worker(join(__dirname, 'build-worker.js'), {
    workerData: order,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB },
  });
  const [data] = (await once(worker, 'message')) as [RaceTableData];
  // Frees the thread's memory before the next build starts.
  await worker.terminate();
  return new RaceTable(data);
}
