import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { Request } from 'express';
import type { Caller } from '../../players/caller';
import type { Requester } from '../scheduling/requester';

export interface TrackedRequest extends Request {
  id: string;
  /** For the scheduler. Limits are counted against its `caller`: the player or operator, else the address. */
  requester: Requester;
}

export interface ApiRequest extends TrackedRequest {
  caller?: Caller;
  /** When the request had arrived whole, by the `Clock`. */
  arrivedAt: number;
  /** The name of the admin key that was sent, even if the request is then refused. */
  adminKey?: string;
}

/** A parameter decorator whose value comes from the request. */
export const fromRequest = <T>(read: (request: ApiRequest) => T): ParameterDecorator =>
  createParamDecorator((_data: unknown, context: ExecutionContext) =>
    read(context.getArgByIndex<ApiRequest>(0)),
  )();

/** Like `fromRequest`, and also adds `docs` to the route's documentation. */
export const documentedParameter =
  <T>(docs: MethodDecorator[], read: (request: ApiRequest) => T): ParameterDecorator =>
  (target, method, index) => {
    const descriptor = method && Object.getOwnPropertyDescriptor(target, method);
    if (descriptor) for (const decorate of docs) decorate(target, method, descriptor);
    fromRequest(read)(target, method, index);
  };

/** The authenticated caller: undefined only where a token is optional. */
export const Me = (): ParameterDecorator => fromRequest((request) => request.caller);

/** What a quick route gives the `Scheduler` when it has something long to do. */
export const Requesting = (): ParameterDecorator => fromRequest((request) => request.requester);
