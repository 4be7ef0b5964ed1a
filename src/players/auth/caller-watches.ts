import { Injectable } from '@nestjs/common';
import type { Response } from 'express';
import { Settings } from '../../platform/settings/settings';
import { HeldRequests } from '../../platform/streams/held-requests';
import { accessTopic } from '../../platform/wakeups/topics';
import { Wakeups, type Watch } from '../../platform/wakeups/wakeups';
import type { ApiRequest, Caller } from '../caller';
import { Credentials } from './credentials';

/** Holds a request open for as long as its caller's token or key is good. */
@Injectable()
export class CallerWatches {
  constructor(
    private readonly held: HeldRequests,
    private readonly wakeups: Wakeups,
    private readonly credentials: Credentials,
    private readonly settings: Settings,
  ) {}

  /** A watch that closes when the response does, after `seconds`, or when the caller's token stops working. */
  watchFor(response: Response, topic: string, seconds?: number): Watch {
    const watch = this.held.watchFor(response, topic, seconds);
    const { caller } = response.req as ApiRequest;
    if (caller && !response.closed) void this.closeWhenSignedOut(watch, caller, response);
    return watch;
  }

  private async closeWhenSignedOut(watch: Watch, caller: Caller, response: Response): Promise<void> {
    const access = this.wakeups.watch(accessTopic(caller.id));
    // An expiring token sends no wake-up, and a wake-up can be lost.
    const timer = setInterval(() => access.wake(), this.settings.heartbeatSeconds * 1000);
    response.once('close', () => access.close());
    while (await access.next()) {
      if (!(await this.credentials.isStillValid(caller).catch(() => true))) watch.close();
    }
    clearInterval(timer);
  }
}
