// The scheduler keeps one caller's costly work from slowing everyone else down. Anything that can run long is a task,
// and waits here for one of a few slots: most requests, a page of an export, a long run of bots' moves, and background
// work. Ordinary moves do not wait, and always find the process and the connection pool with room to spare.
//
//   const review = await scheduler.run(request.requester, () => reviewOf(game));
//
// The requester is an argument, and not in an AsyncLocalStorage, because on Node 20 that slows every move by a tenth.
import { Injectable } from '@nestjs/common';
import { isUnavailable } from '../database/errors';
import { Problem } from '../errors/problem';
import { Metrics } from '../metrics';
import { Settings } from '../settings/settings';
import { type Competition, FairQueue, type QueueLimits } from './fair-queue';
import type { Requester } from './requester';

const RECENT_MS = 1000;

/** Tells whether anyone else has sent a request in the last second. It remembers only the last two senders. */
class Activity {
  private latest = { key: '', at: -Infinity };
  private previousAt = -Infinity;

  note(key: string): void {
    if (key !== this.latest.key) this.previousAt = this.latest.at;
    this.latest = { key, at: performance.now() };
  }

  hasOthersThan(key: string): boolean {
    return performance.now() - (key === this.latest.key ? this.previousAt : this.latest.at) < RECENT_MS;
  }
}

const MIB = 2 ** 20;
const BACKGROUND = 'background';
const BACKGROUND_SHARE_OF_POOL = 1 / 4;
const MAX_BACKGROUND_SLOTS = 2;

const TASKS: QueueLimits = {
  what: 'requests',
  // With those for writes, fewer than the default pool has connections, so that moves always find one.
  slots: 6,
  slotsPerAddress: 4,
  waitingPerCaller: 256,
  waitingInAll: 4096,
  waitMs: 60_000,
  unreadBytesPerCaller: 16 * MIB,
};

const WRITES: QueueLimits = { ...TASKS, what: 'writes', slots: 3, slotsPerAddress: 3, slotsPerCaller: 3 };

const UPLOADS: QueueLimits = {
  ...TASKS,
  what: 'large bodies',
  slots: 16,
  waitingPerCaller: 32,
  waitingInAll: 256,
};

const DRAWINGS: QueueLimits = {
  ...TASKS,
  what: 'PNG pictures',
  slots: 1,
  waitingPerCaller: 64,
  waitingInAll: 256,
};

const BUILDS: QueueLimits = {
  ...TASKS,
  what: 'solver tables',
  slots: 1,
  waitingPerCaller: 8,
  waitingInAll: 256,
};

/**
 * Thrown by a task that needs something which takes seconds to appear. The scheduler frees the task's slot, waits for
 * `prepare`, and runs the task again from its start. So throw it only where doing that is harmless.
 */
export class NotReady extends Error {
  constructor(readonly prepare: (requester: Requester) => Promise<unknown>) {
    super('A task that may have to wait was run outside the scheduler');
  }
}

@Injectable()
export class Scheduler {
  private readonly addresses = new Activity();
  private readonly callers = new Activity();
  private readonly competition: Competition = {
    forAddress: (address) => this.addresses.hasOthersThan(address),
    forCaller: (caller) => this.callers.hasOthersThan(caller),
  };
  private readonly tasks = new FairQueue(TASKS, this.competition);
  /** A cheap write mostly waits for the database. It is not throttled, since that wait grows with everyone's load. */
  private readonly writes = new FairQueue(WRITES, { forAddress: () => false, forCaller: () => false });
  /**
   * Large bodies have slots of their own, which bound their memory. A client keeps one for as long as it takes to send,
   * so an address is never cut down to a single one.
   */
  readonly uploads = new FairQueue(UPLOADS, { ...this.competition, forAddress: () => false });
  /** One process draws all PNGs. Those who wait for it must not hold the slots that other requests need. */
  readonly drawings = new FairQueue(DRAWINGS, this.competition);
  /** Solver tables are built one at a time, since each takes a core and much memory for seconds. */
  readonly builds = new FairQueue(BUILDS, this.competition);
  private readonly queues = [this.tasks, this.writes, this.uploads, this.drawings, this.builds];
  /** Who holds a slot and since when, oldest first. */
  private readonly holders = new Map<Requester, number>();

  constructor(
    private readonly settings: Settings,
    metrics: Metrics,
  ) {
    metrics.gauge('taba_waiting_requests', 'Requests and background tasks that wait for a slot.', () =>
      this.queues.reduce((sum, { waiting }) => sum + waiting, 0),
    );
  }

  /** Runs a task in a slot. If the requester holds one already, the task runs at once in that, so nesting is safe. */
  run<T>(requester: Requester, task: () => Promise<T>): Promise<T> {
    return this.runIn(this.tasks, requester, task);
  }

  /** Like `run`, for a few short statements, such as a sign-up's. They wait only for each other. */
  runWrite<T>(requester: Requester, task: () => Promise<T>): Promise<T> {
    return this.runIn(this.writes, requester, task);
  }

  /** The requester for one background task. All of them are one caller, which keeps to a share of the pool. */
  background(): Requester {
    const share = Math.floor(this.settings.databasePoolSize * BACKGROUND_SHARE_OF_POOL);
    const slots = Math.min(Math.max(1, share), MAX_BACKGROUND_SLOTS);
    return { address: BACKGROUND, caller: BACKGROUND, slots, isTrusted: true };
  }

  /** Call it for every request, scheduled or not: others are throttled only while someone else is active. */
  noteActivity({ address, caller }: Requester): void {
    this.addresses.note(address);
    this.callers.note(caller);
  }

  /** Whether some task has held its slot for far longer than any should, a slow database included. */
  isStuck(): boolean {
    const [oldest = Infinity] = this.holders.values();
    return performance.now() - oldest > 2 * TASKS.waitMs + 2 * this.settings.databaseTimeoutMs;
  }

  /** For a shutdown: those who still wait are told to try again, and not just cut off. */
  dismissWaiting(): void {
    const stopping = new Problem('unavailable', 'this server is stopping: try again', { retryAfter: 1 });
    for (const queue of this.queues) queue.failAll(stopping);
  }

  private async runIn<T>(queue: FairQueue, requester: Requester, task: () => Promise<T>): Promise<T> {
    if (this.holders.has(requester)) return task();
    for (;;) {
      try {
        return await queue.run(requester, () => this.hold(requester, task));
      } catch (error) {
        if (!(error instanceof NotReady)) throw error;
        await error.prepare(requester);
      }
    }
  }

  private async hold<T>(requester: Requester, task: () => Promise<T>): Promise<T> {
    this.holders.set(requester, performance.now());
    try {
      await requester.confirm?.();
      const result = await task();
      // The rest of the request follows from this task, which may well have deleted its own caller.
      requester.confirm = undefined;
      return result;
    } finally {
      this.holders.delete(requester);
    }
  }
}

/** Whether a task failed through no fault of its own, and so should be tried again as it is. */
export const isTemporary = (error: unknown): boolean =>
  isUnavailable(error) ||
  error instanceof NotReady ||
  (error instanceof Problem && error.extras.retryAfter !== undefined);
