import { type CallHandler, type ExecutionContext, Injectable, type NestInterceptor } from '@nestjs/common';
import { defer, lastValueFrom, type Observable } from 'rxjs';
import { Scheduler } from '../../platform/scheduling/scheduler';
import { Credentials } from './credentials';
import type { ApiRequest } from './request';

/** Runs a route's handler in a slot of the scheduler. */
@Injectable()
export class ScheduleInterceptor implements NestInterceptor {
  constructor(
    private readonly scheduler: Scheduler,
    private readonly credentials: Credentials,
  ) {}

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const { requester, caller, method } = context.getArgByIndex<ApiRequest>(0);
    const handle = async (): Promise<unknown> => {
      // The request may have waited long, and must change nothing if its caller was banned or signed out meanwhile.
      if (caller && method !== 'GET') await this.credentials.identifyAgain(caller);
      return lastValueFrom(next.handle());
    };
    return defer(() => this.scheduler.run(requester, handle));
  }
}
