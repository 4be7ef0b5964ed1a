import { Injectable } from '@nestjs/common';
import type { Response } from 'express';
import { Problem } from '../errors/problem';
import { Metrics } from '../metrics';
import type { TrackedRequest } from '../routing/request';
import { Settings } from '../settings/settings';
import { Wakeups, type Watch } from '../wakeups/wakeups';

const RETRY_AFTER = { retryAfter: 5 };

/** The streams and long polls that this instance holds open. It limits their number, and closes them at shutdown. */
@Injectable()
export class HeldRequests {
  private readonly watches = new Set<Watch>();
  private readonly countByCaller = new Map<string, number>();
  private isReleased = false;

  constructor(
    private readonly settings: Settings,
    private readonly wakeups: Wakeups,
    metrics: Metrics,
  ) {
    metrics.gauge('taba_open_streams', 'Open streams and long polls.', () => this.watches.size);
  }

  /** A watch that closes when the response does, or after `seconds`. */
  watchFor(response: Response, topic: string, seconds?: number): Watch {
    const { caller } = (response.req as TrackedRequest).requester;

    this.requireRoom(caller);
    const watch = this.wakeups.watch(topic);
    // The client may have left while its token was being checked.
    if (this.isReleased || response.closed) {
      watch.close();
      return watch;
    }
    const timer = seconds === undefined ? undefined : setTimeout(() => watch.close(), seconds * 1000);
    this.watches.add(watch);
    this.count(caller, 1);
    response.once('close', () => {
      clearTimeout(timer);
      watch.close();
      this.watches.delete(watch);
      this.count(caller, -1);
    });
    return watch;
  }

  isHeldBy(caller: string): boolean {
    return this.countByCaller.has(caller);
  }

  releaseAll(): void {
    this.isReleased = true;
    for (const watch of this.watches) watch.close();
  }

  private requireRoom(caller: string): void {
    const { streamsPerCaller, streamsPerInstance } = this.settings;
    if ((this.countByCaller.get(caller) ?? 0) >= streamsPerCaller) {
      throw new Problem(
        'rate-limited',
        `you have ${streamsPerCaller} streams and long polls open, which is the limit: close one`,
        RETRY_AFTER,
      );
    }
    if (this.watches.size >= streamsPerInstance)
      throw new Problem('unavailable', 'this server holds all the streams that it can', RETRY_AFTER);
  }

  private count(caller: string, change: number): void {
    const count = (this.countByCaller.get(caller) ?? 0) + change;
    if (count > 0) this.countByCaller.set(caller, count);
    else this.countByCaller.delete(caller);
  }
}
