import { Global, Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD, APP_PIPE } from '@nestjs/core';
import { StoreModule } from '../../games/writing/store.module';
import { ProblemFilter } from '../../platform/http/problem.filter';
import { InputPipe } from '../../platform/http/validation.pipe';
import { CallerWatches } from './caller-watches';
import { AdminKeys, Credentials } from './credentials';
import { RecheckCallerFilter } from './recheck-caller.filter';
import { RouteGuard } from './route.guard';
import { Tickets } from './tickets';

/** What every route gets, whether or not it is declared with `@Route`. */
@Global()
@Module({
  imports: [StoreModule],
  providers: [
    AdminKeys,
    Credentials,
    CallerWatches,
    ProblemFilter,
    Tickets,
    { provide: APP_GUARD, useClass: RouteGuard },
    { provide: APP_PIPE, useClass: InputPipe },
    { provide: APP_FILTER, useClass: RecheckCallerFilter },
  ],
  exports: [Credentials, CallerWatches, Tickets],
})
export class RoutingModule {}
