import { type CallHandler, type ExecutionContext, Injectable, type NestInterceptor } from '@nestjs/common';
import type { RequestHandler } from 'express';
import { defer, lastValueFrom, type Observable } from 'rxjs';
import { addressKey, type RateLimits } from '../http/rate-limits';
import { Scheduler } from '../scheduling/scheduler';
import type { TrackedRequest } from './request';
import { policyOf } from './route-policy';

/** Runs a route's handler in a slot of the scheduler. */
@Injectable()
export class ScheduleInterceptor implements NestInterceptor {
  constructor(private readonly scheduler: Scheduler) {}

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const { requester, method } = context.getArgByIndex<TrackedRequest>(0);
    const { cost, isCostly } = policyOf(context);
    const isCheap = !isCostly && cost !== 'computation' && method !== 'GET' && method !== 'HEAD';
    return defer(() =>
      this.scheduler[isCheap ? 'runWrite' : 'run'](requester, () => lastValueFrom(next.handle())),
    );
  }
}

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
