import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Rules, Setup } from '../../engine/referee/state';
import { rulesetOf } from '../../engine/rulesets/catalogue';
import { RULESETS } from '../../engine/rulesets/registry';
import { Problem } from '../../platform/errors/problem';
import { LOGGER, type Logger } from '../../platform/logger';
import { Metrics } from '../../platform/metrics';
import type { Requester } from '../../platform/scheduling/requester';
import { isTemporary, NotReady, Scheduler } from '../../platform/scheduling/scheduler';
import { Settings } from '../../platform/settings/settings';
import { Analyst } from '../../solver/analyst';
import type { RaceTable } from '../../solver/race-table';
import { buildInThread, orderFor, type TableOrder } from './table-order';

const MB = 1e6;
/** Tables that nobody waits for yet share one address in the queue, so that they take little from those who do wait. */
const NEW_GAMES = 'new games';

interface BuiltTable {
  name: string;
  table: RaceTable;
  /** Whom it was built for. */
  owner: string;
}

const bytesOf = (built: BuiltTable[]): number => built.reduce((sum, { table }) => sum + table.bytes, 0);

/** A table that is being built, or is in the queue. */
class WantedTable {
  /** Each caller who wants it has a place of their own in the queue, and the first to be served builds it for all. */
  readonly places = new Map<string, Promise<void>>();
  markBuilt!: () => void;
  readonly built = new Promise<void>((resolve) => (this.markBuilt = resolve));
}

/** The solver's tables. They are built on demand, one at a time and in a thread, and kept while there is room. */
@Injectable()
export class RaceTables implements OnApplicationBootstrap {
  /** It has no limit of its own, because `keep` chooses what to evict. */
  private readonly cache = new LRUCache<string, BuiltTable>({
    maxSize: Number.MAX_SAFE_INTEGER,
    sizeCalculation: ({ table }) => table.bytes,
  });
  private readonly preloaded = new Set<string>();
  private readonly wanted = new Map<string, WantedTable>();

  constructor(
    private readonly settings: Settings,
    private readonly scheduler: Scheduler,
    @Inject(LOGGER) private readonly logger: Logger,
    metrics: Metrics,
  ) {
    metrics.gauge(
      'taba_solver_tables',
      'Tables that are built, being built, or waiting to be.',
      () => this.cache.size + this.wanted.size,
    );
    metrics.gauge(
      'taba_solver_table_bytes',
      'Memory that the built tables take.',
      () => this.cache.calculatedSize,
    );
  }

  /** Not awaited: the service is ready without them. */
  onApplicationBootstrap(): void {
    if (this.settings.solverPreload) this.unawaited(this.preload());
  }

  /**
   * The analyst for a game. It throws `NotReady` if the table is not built, so call it in a slot of the scheduler.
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
    const order = orderFor(ruleset, rules.options);
    const table = this.cache.get(order.name)?.table;
    if (!table) throw new NotReady((requester) => this.build(order, requester));
    const analyst = new Analyst(rules, table);
    if (rules.start && !analyst.covers(rules.start))
      throw new Problem('invalid-position', 'no play from the start leads to this position');
    return analyst;
  }

  /** Starts on the table that a new game will need, without waiting for it. */
  buildAhead(rules: Rules, creatorId: string): void {
    const caller = `${NEW_GAMES} of ${creatorId}`;
    this.unawaited(
      this.build(orderFor(rulesetOf(rules), rules.options), { address: NEW_GAMES, caller }, caller),
    );
  }

  private async preload(): Promise<void> {
    const orders = RULESETS.flatMap((ruleset) =>
      (ruleset.race?.preload ?? []).map((changes) =>
        orderFor(ruleset, { ...ruleset.defaultOptions(ruleset.seats.min), ...changes }),
      ),
    );
    for (const { name } of orders) this.preloaded.add(name);
    for (const order of orders) await this.build(order, this.scheduler.background());
    this.logger.info("The solver's tables are built");
  }

  /** A full queue or a shutdown is no fault: whoever needs the table will ask again. */
  private unawaited(building: Promise<void>): void {
    building.catch((err: unknown) => {
      if (!isTemporary(err)) this.logger.error({ err }, "The solver's tables could not be built");
    });
  }

  /**
   * Makes room by evicting the least recently used. An owner whose tables fill more than half of the room loses their
   * own first, so that one caller cannot push everyone else's out. Preloaded tables and the newest stay, even over the budget.
   */
  private keep(newest: BuiltTable): void {
    const budget = this.settings.solverMemoryMb * MB;
    this.cache.set(newest.name, newest);
    while (this.cache.calculatedSize > budget) {
      const evictable = [...this.cache.values()].reverse().filter(({ name }) => !this.preloaded.has(name));
      const room = budget - (this.cache.calculatedSize - bytesOf(evictable));
      const own = evictable.filter(({ owner }) => owner === newest.owner);
      const evicted = [...(bytesOf(own) > room / 2 ? own : []), ...evictable].find(
        (built) => built !== newest,
      );
      if (!evicted) return;
      this.cache.delete(evicted.name);
    }
  }

  /** Resolves once the table is in the cache. */
  private async build(
    order: TableOrder,
    { address, caller, isTrusted }: Requester,
    owner = address,
  ): Promise<void> {
    const { name } = order;
    if (this.cache.get(name)) return;
    const wanted = this.wanted.get(name) ?? new WantedTable();
    this.wanted.set(name, wanted);
    const isStillWanted = (): boolean => this.wanted.get(name) === wanted;

    const buildForAll = async (): Promise<void> => {
      if (!isStillWanted()) return;
      this.keep({ name, table: await buildInThread(order), owner });
      this.wanted.delete(name);
      wanted.markBuilt();
    };
    const leaveQueue = (): void => {
      wanted.places.delete(caller);
      if (wanted.places.size === 0 && isStillWanted()) this.wanted.delete(name);
    };
    // The place is not tied to one request's response, since the caller's other requests share it.
    const place =
      wanted.places.get(caller) ??
      this.scheduler.builds.run({ address, caller, isTrusted }, buildForAll).finally(leaveQueue);
    wanted.places.set(caller, place);
    await Promise.race([wanted.built, place]);
  }
}
