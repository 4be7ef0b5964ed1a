import type { ServerResponse } from 'node:http';
import { isUnavailable } from '../database/errors';
import { Problem } from '../errors/problem';
import type { Requester } from './requester';

/** Each caller's responses that are still open, to tell how much they have been sent and have not read. */
class OpenResponses {
  private readonly byCaller = new Map<string, Set<ServerResponse>>();

  add(caller: string, response: ServerResponse): void {
    const responses = this.byCaller.get(caller) ?? new Set();
    if (responses.has(response)) return;
    this.byCaller.set(caller, responses.add(response));
    response.once('close', () => {
      responses.delete(response);
      if (responses.size === 0) this.byCaller.delete(caller);
    });
  }

  unreadBytesOf(caller: string): number {
    return [...(this.byCaller.get(caller) ?? [])].reduce((sum, response) => sum + response.writableLength, 0);
  }
}

const MAX_THROTTLE_MS = 1000;
/** How often to look again at tasks that wait for something with no event, such as a client reading its answers. */
const RECHECK_MS = 100;

export interface QueueLimits {
  /** What waits here, for error messages. */
  what: string;
  slots: number;
  /** The most that one address gets, even when no other is active. */
  slotsPerAddress: number;
  /** The default is 1. */
  slotsPerCaller?: number;
  waitingPerCaller: number;
  waitingInAll: number;
  waitMs: number;
  /** A caller who has left more than this unread gets no slot. */
  unreadBytesPerCaller: number;
}

/** Says whether somebody else is using the server just now. */
export interface Competition {
  forAddress(address: string): boolean;
  forCaller(caller: string): boolean;
}

interface Waiter {
  start(): void;
  fail(error: unknown): void;
  timer: NodeJS.Timeout;
}

interface AddressQueue {
  key: string;
  /** The caller who was served least recently is first. */
  callers: Set<CallerQueue>;
  /** Tasks that are running, or whose throttle has not run out. */
  busy: number;
}

interface CallerQueue {
  key: string;
  address: AddressQueue;
  slots: number;
  waiters: Waiter[];
  busy: number;
}

const tooMany = (detail: string): Problem => new Problem('rate-limited', detail, { retryAfter: 1 });

/**
 * A fixed number of slots, given out round-robin: first by address, and then by caller. A caller runs one task at a
 * time, and so does a whole address while other addresses are active. While other callers are active, a caller is also
 * throttled: after each task they wait for as long as it took.
 */
export class FairQueue {
  /** The address that was served least recently is first. */
  private readonly addresses = new Map<string, AddressQueue>();
  /** Only those with a task that waits or is busy, so that idle streams do not lengthen the search for the next. */
  private readonly callers = new Map<string, CallerQueue>();
  private readonly responses = new OpenResponses();
  private freeSlots: number;
  private recheck?: NodeJS.Timeout;
  waiting = 0;

  constructor(
    private readonly limits: QueueLimits,
    private readonly competition: Competition,
  ) {
    this.freeSlots = limits.slots;
  }

  async run<T>(requester: Requester, task: () => Promise<T>): Promise<T> {
    const { response } = requester;
    const caller = await this.waitForSlot(requester);
    const start = performance.now();
    try {
      if (response?.closed)
        throw new Problem('malformed-request', 'the client left while its request waited');
      if (response) this.responses.add(caller.key, response);
      return await task();
    } catch (error) {
      // The tasks behind it would each wait out the same outage, one after another.
      if (isUnavailable(error)) this.failWaiters(caller.address.callers, error);
      throw error;
    } finally {
      this.release(caller, performance.now() - start);
    }
  }

  /** Fails every task that has not started. */
  failAll(error: unknown): void {
    this.failWaiters(this.callers.values(), error);
  }

  private waitForSlot(requester: Requester): Promise<CallerQueue> {
    const { what, waitMs } = this.limits;
    if (!requester.isTrusted) this.requireRoom(requester);
    const caller = this.callers.get(requester.caller) ?? this.addCaller(requester);
    return new Promise((resolve, fail) => {
      // Every task may wait equally long, so the one that times out is the caller's first.
      const timeOut = (): void => this.failFirst(caller, tooMany(`it waited too long behind other ${what}`));
      caller.waiters.push({ start: () => resolve(caller), fail, timer: setTimeout(timeOut, waitMs) });
      this.waiting++;
      this.dispatch();
    });
  }

  private requireRoom({ caller }: Requester): void {
    const { what, waitingPerCaller, waitingInAll } = this.limits;
    const own = this.callers.get(caller)?.waiters.length ?? 0;
    if (own >= waitingPerCaller)
      throw tooMany(`you have ${waitingPerCaller} ${what} waiting, which is the limit: let some finish`);
    // A caller with nothing waiting always gets in, so that others cannot fill the queue against them.
    if (own > 0 && this.waiting >= waitingInAll)
      throw tooMany(`this server has all the ${what} waiting that it can: let yours finish`);
  }

  private addCaller({
    caller: key,
    address: addressKey,
    slots = this.limits.slotsPerCaller ?? 1,
  }: Requester): CallerQueue {
    const address = this.addresses.get(addressKey) ?? { key: addressKey, callers: new Set(), busy: 0 };
    const caller: CallerQueue = { key, address, slots, waiters: [], busy: 0 };
    this.addresses.set(addressKey, address);
    this.callers.set(key, caller);
    address.callers.add(caller);
    return caller;
  }

  private forgetIfIdle(caller: CallerQueue): void {
    const { key, address, waiters, busy } = caller;
    if (waiters.length + busy > 0) return;
    address.callers.delete(caller);
    this.callers.delete(key);
    if (address.callers.size === 0) this.addresses.delete(address.key);
  }

  private dispatch(): void {
    for (let caller; this.freeSlots > 0 && this.waiting > 0 && (caller = this.nextCaller());) {
      this.freeSlots--;
      caller.busy++;
      caller.address.busy++;
      this.takeFirst(caller).start();
    }
    if (this.waiting === 0 || this.recheck) return;
    this.recheck = setTimeout(() => {
      this.recheck = undefined;
      this.dispatch();
    }, RECHECK_MS);
  }

  private nextCaller(): CallerQueue | undefined {
    for (const address of this.addresses.values()) {
      if (address.busy >= this.limits.slotsPerAddress) continue;
      const hasRivals = this.competition.forAddress(address.key);
      for (const caller of address.callers) {
        if ((hasRivals ? address.busy : caller.busy) >= caller.slots) continue;
        if (
          caller.waiters.length > 0 &&
          this.responses.unreadBytesOf(caller.key) <= this.limits.unreadBytesPerCaller
        )
          return caller;
      }
    }
    return undefined;
  }

  private release(caller: CallerQueue, tookMs: number): void {
    const { address } = caller;
    const endThrottle = (): void => {
      caller.busy--;
      address.busy--;
      // Both go to the back.
      address.callers.delete(caller);
      address.callers.add(caller);
      this.addresses.delete(address.key);
      this.addresses.set(address.key, address);
      this.forgetIfIdle(caller);
      this.dispatch();
    };
    this.freeSlots++;
    if (!this.competition.forCaller(caller.key)) return endThrottle();
    setTimeout(endThrottle, Math.min(tookMs, MAX_THROTTLE_MS));
    this.dispatch();
  }

  private takeFirst(caller: CallerQueue): Waiter {
    const [waiter] = caller.waiters.splice(0, 1);
    clearTimeout(waiter.timer);
    this.waiting--;
    return waiter;
  }

  private failFirst(caller: CallerQueue, error: unknown): void {
    this.takeFirst(caller).fail(error);
    this.forgetIfIdle(caller);
  }

  private failWaiters(callers: Iterable<CallerQueue>, error: unknown): void {
    for (const caller of callers) while (caller.waiters.length > 0) this.failFirst(caller, error);
  }
}
