import { type CallHandler, type ExecutionContext, Injectable, type NestInterceptor } from '@nestjs/common';
import { defer, lastValueFrom, type Observable } from 'rxjs';
import { Scheduler } from '../../platform/scheduling/scheduler';
import type { ApiRequest } from './request';

/** Runs a route's handler in a slot of the scheduler. */
@Injectable()
export class ScheduleInterceptor implements NestInterceptor {
  constructor(private readonly scheduler: Scheduler) {}

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const { requester } = context.getArgByIndex<ApiRequest>(0);
    return defer(() => this.scheduler.run(requester, () => lastValueFrom(next.handle())));
  }
}
