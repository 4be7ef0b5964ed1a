import type { RequestHandler } from 'express';
import { addressKey, type RateLimits } from '../http/rate-limits';
import type { Scheduler } from '../scheduling/scheduler';

/** A client that reads a file slowly costs us nothing, so it keeps its slot no longer than this. */
const MAX_SLOT_MS = 50;

/** Limits and schedules the files that are served beside the API, which pass no guard or interceptor. */
export const scheduleFiles =
  (limits: RateLimits, scheduler: Scheduler): RequestHandler =>
  (request, response, next) => {
    const address = addressKey(request.ip);
    const requester = { address, caller: address, response };
    scheduler.noteActivity(requester);
    const send = (): Promise<void> =>
      new Promise((done) => {
        setTimeout(done, MAX_SLOT_MS);
        response.once('close', done);
        next();
      });
    limits
      .count('address', address)
      .then(() => scheduler.run(requester, send))
      .catch(next);
  };
