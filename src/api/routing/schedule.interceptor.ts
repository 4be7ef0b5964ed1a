import { type CallHandler, type ExecutionContext, Injectable, type NestInterceptor } from '@nestjs/common';
import { defer, lastValueFrom, type Observable } from 'rxjs';
import { Scheduler } from '../../platform/scheduling/scheduler';
import { Credentials } from './credentials';
import type { ApiRequest } from './request';

/** A request that waited no longer than this is as good as new, and saves the statement that checks its token again. */
const RECHECK_AFTER_MS = 100;

/** Runs a route's handler in a slot of the scheduler. */
@Injectable()
export class ScheduleInterceptor implements NestInterceptor {
  constructor(
    private readonly scheduler: Scheduler,
    private readonly credentials: Credentials,
  ) {}

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const { requester, caller, method } = context.getArgByIndex<ApiRequest>(0);
    const queuedAt = performance.now();
    const handle = async (): Promise<unknown> => {
      // A request must change nothing if its caller was banned or signed out while it waited.
      if (caller && method !== 'GET' && performance.now() - queuedAt > RECHECK_AFTER_MS)
        await this.credentials.identifyAgain(caller);
      return lastValueFrom(next.handle());
    };
    return defer(() => this.scheduler.run(requester, handle));
  }
}
