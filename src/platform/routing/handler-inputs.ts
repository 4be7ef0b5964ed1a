import { ROUTE_ARGS_METADATA } from '@nestjs/common/constants';
import { RouteParamtypes } from '@nestjs/common/enums/route-paramtypes.enum';
import type { DtoClass } from '../http/dto-schema';

/** The types of a handler's `@Body()` and `@Query()`, where it has them. */
export interface HandlerInputs {
  body?: DtoClass;
  query?: DtoClass;
  /** It takes `@Req()`, and so may read anything. */
  takesRequest: boolean;
}

export function inputsOf(controller: object, method: string | symbol): HandlerInputs {
  const parameters = (Reflect.getMetadata(ROUTE_ARGS_METADATA, controller.constructor, method) ??
    {}) as object;
  const types = (Reflect.getMetadata('design:paramtypes', controller, method) ?? []) as DtoClass[];
  const typeOf = (kind: RouteParamtypes): DtoClass | undefined =>
    types.find((_type, index) => `${kind}:${index}` in parameters);
  return {
    body: typeOf(RouteParamtypes.BODY),
    query: typeOf(RouteParamtypes.QUERY),
    takesRequest: typeOf(RouteParamtypes.REQUEST) !== undefined,
  };
}
