import { type CallHandler, type ExecutionContext, Injectable, type NestInterceptor } from '@nestjs/common';
import { defer, lastValueFrom, type Observable } from 'rxjs';
import { Scheduler } from '../scheduling/scheduler';
import type { ApiRequest } from './request';
import { policyOf } from './route-policy';

/** Runs a route's handler in a slot of the scheduler. */
@Injectable()
export class ScheduleInterceptor implements NestInterceptor {
  constructor(private readonly scheduler: Scheduler) {}

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const { requester, method } = context.getArgByIndex<ApiRequest>(0);
    const { cost, isCostly } = policyOf(context);
    const isCheap = !isCostly && cost !== 'computation' && method !== 'GET' && method !== 'HEAD';
    return defer(() =>
      this.scheduler[isCheap ? 'runWrite' : 'run'](requester, () => lastValueFrom(next.handle())),
    );
  }
}
