import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { raceOf, type Ruleset } from '../../engine/core/ruleset';
import type { Rules, Setup } from '../../engine/referee/state';
import { rulesetOf } from '../../engine/rulesets/catalogue';
import { RULESETS } from '../../engine/rulesets/registry';
import { Problem } from '../../platform/errors/problem';
import { LOGGER, type Logger } from '../../platform/logging/logger';
import { Metrics } from '../../platform/metrics/metrics';
import { NotReady } from '../../platform/scheduling/scheduler';
import { Settings } from '../../platform/settings/settings';
import { Analyst } from '../../solver/analyst';
import { RaceTable, type RaceTableData } from '../../solver/race-table';
import type { TableOrder } from './build-worker';

/** The search makes much short-lived garbage, for which V8 would otherwise grow the heap. */
const YOUNG_GENERATION_MB = 4;

async function build(order: TableOrder): Promise<RaceTable> {
  const worker = new Worker(join(__dirname, 'build-worker.js'), {
    workerData: order,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB },
  });
  const [data] = (await once(worker, 'message')) as [RaceTableData];
  return new RaceTable(data);
}

/** The solver's tables. Each is built once, in a thread of its own. */
@Injectable()
export class RaceTables implements OnApplicationBootstrap {
  private readonly tables = new Map<string, RaceTable | Promise<RaceTable>>();

  constructor(
    private readonly settings: Settings,
    @Inject(LOGGER) private readonly logger: Logger,
    metrics: Metrics,
  ) {
    metrics.gauge('taba_solver_tables', 'Tables that are built, or being built.', () => this.tables.size);
  }

  /** Not awaited: the service is ready without them. */
  onApplicationBootstrap(): void {
    if (!this.settings.solverPreload) return;
    this.preload().then(
      () => this.logger.info("The solver's tables are built"),
      (err: unknown) => this.logger.error({ err }, "The solver's tables could not be built"),
    );
  }

  /**
   * The analyst for a game. It throws `NotReady` while the table is being built, so call it in a slot of the scheduler.
   *
   * A `start` can come from outside, and a ruleset's `whyImpossible` may let through one that
   * no play leads to. It is refused here, so that no game with a thinking bot is ever created from it.
   */
  analystFor(rules: Rules & Pick<Setup, 'start'>): Analyst {
    const ruleset = rulesetOf(rules);
    if (!ruleset.race)
      throw new Problem(
        'not-allowed',
        `${ruleset.name} has no solver, and so no analysis, review or bot but bot:random`,
      );
    const table = this.tableOf(ruleset, ruleset.race.variantOf(rules.options));
    if (!(table instanceof RaceTable)) throw new NotReady(table);
    const analyst = new Analyst(rules, table);
    if (rules.start && !analyst.covers(rules.start))
      throw new Problem('invalid-position', 'no play from the start leads to this position');
    return analyst;
  }

  /** One at a time, so that requests keep the other cores. */
  private async preload(): Promise<void> {
    for (const ruleset of RULESETS.filter(({ race }) => race?.preload)) {
      for (const variant of raceOf(ruleset).variants.keys()) await this.tableOf(ruleset, variant);
    }
  }

  tableOf({ id, rulesVersion }: Ruleset, variant: number): RaceTable | Promise<RaceTable> {
    const name = `${id} ${rulesVersion} ${variant}`;
    const known = this.tables.get(name);
    if (known) return known;
    const building = build({ ruleset: id, rulesVersion, variant });
    this.tables.set(name, building);
    building.then(
      (table) => this.tables.set(name, table),
      // The next request tries again.
      () => this.tables.delete(name),
    );
    return building;
  }
}
