import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { Request } from 'express';
import type { Requester } from '../scheduling/requester';

export interface TrackedRequest extends Request {
  id: string;
  /** For the scheduler. Limits are counted against its `caller`: the player or operator, else the address. */
  requester: Requester;
}

/** A parameter decorator whose value comes from the request. */
export const fromRequest = <T, R extends TrackedRequest = TrackedRequest>(
  read: (request: R) => T,
): ParameterDecorator =>
  createParamDecorator((_data: unknown, context: ExecutionContext) => read(context.getArgByIndex<R>(0)))();

/** Like `fromRequest`, and also adds `docs` to the route's documentation. */
export const documentedParameter =
  <T, R extends TrackedRequest = TrackedRequest>(
    docs: MethodDecorator[],
    read: (request: R) => T,
  ): ParameterDecorator =>
  (target, method, index) => {
    const descriptor = method && Object.getOwnPropertyDescriptor(target, method);
    if (descriptor) for (const decorate of docs) decorate(target, method, descriptor);
    fromRequest(read)(target, method, index);
  };

/** What a quick route gives the `Scheduler` when it has something long to do. */
export const Requesting = (): ParameterDecorator => fromRequest((request) => request.requester);
