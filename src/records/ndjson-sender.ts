import { Injectable } from '@nestjs/common';
import type { Response } from 'express';
import { Scheduler } from '../platform/scheduling/scheduler';
import { sendChunks } from '../platform/streams/send-chunks';
import { CallerWatches } from '../players/auth/caller-watches';
import type { ApiRequest } from '../players/caller';

export const NDJSON = 'application/x-ndjson';

/** Sends an export, one object on each line. It counts as an open stream, and each batch is a task of the scheduler. */
@Injectable()
export class NdjsonSender {
  constructor(
    private readonly watches: CallerWatches,
    private readonly scheduler: Scheduler,
  ) {}

  send(response: Response, batches: AsyncIterator<object[], void>): Promise<void> {
    const { requester } = response.req as ApiRequest;
    const nextChunk = (): Promise<IteratorResult<string, void>> =>
      this.scheduler.run(requester, async () => {
        const next = await batches.next();
        return next.done ? next : { value: next.value.map((item) => `${JSON.stringify(item)}\n`).join('') };
      });
    return sendChunks(response, NDJSON, nextChunk, this.watches.watchFor(response, 'export'));
  }
}
