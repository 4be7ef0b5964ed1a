import { Inject, Injectable } from '@nestjs/common';
import type { Response } from 'express';
import { isUnavailable } from '../../platform/database/errors';
import { Problem } from '../../platform/errors/problem';
import { LOGGER, type Logger } from '../../platform/logger';
import { Settings } from '../../platform/settings/settings';
import { EventStream } from '../../platform/streams/event-stream';
import type { Watch } from '../../platform/wakeups/wakeups';
import { CallerWatches } from '../../players/auth/caller-watches';
import type { ApiRequest } from '../../players/caller';

const OUTAGE_RETRY_MS = 1000;

export interface FeedBatch {
  events: { id: number; data: object }[];
  /** Nothing will ever follow. */
  isLast?: boolean;
  /** There is more to read at once, without waiting for a wake-up. */
  hasMore?: boolean;
}

export interface Feed {
  /**
   * Reads what is new since the last successful call. `hints` are the ids of what changed, or null if that is not
   * known.
   */
  read(hints: string[] | null): Promise<FeedBatch>;
}

/** Runs a feed as an event stream. Between reads it holds no database connection. */
@Injectable()
export class Streamer {
  constructor(
    private readonly watches: CallerWatches,
    private readonly settings: Settings,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  /** The first read comes before the headers are sent, so that a failure can still be answered with its status. */
  async stream(response: Response, topic: string, feed: Feed, askedHeartbeat?: number): Promise<void> {
    const watch = this.watches.watchFor(response, topic);
    const first = await feed.read(null);
    // 204 is how EventSource is told not to reconnect.
    if (first.isLast && first.events.length === 0) return void response.status(204).end();

    const { method, id: requestId } = response.req as ApiRequest;
    const stream = new EventStream(
      response,
      Math.min(askedHeartbeat ?? Infinity, this.settings.heartbeatSeconds) * 1000,
      askedHeartbeat !== undefined,
    );
    if (method === 'HEAD') return stream.end();
    this.pump(stream, watch, feed, first)
      .catch(
        (err: unknown) => err instanceof Problem || this.logger.error({ err, requestId }, 'stream failed'),
      )
      .finally(() => stream.end());
  }

  private async pump(stream: EventStream, watch: Watch, feed: Feed, batch: FeedBatch): Promise<void> {
    for (;;) {
      await stream.send(batch.events.splice(0));
      if (batch.hasMore) watch.wake();
      batch.hasMore = false;
      if (batch.isLast || !(await watch.next())) return;
      try {
        batch = await feed.read(watch.takeHints());
      } catch (error) {
        if (!isUnavailable(error)) throw error;
        setTimeout(() => watch.wake(), OUTAGE_RETRY_MS).unref();
      }
    }
  }
}
