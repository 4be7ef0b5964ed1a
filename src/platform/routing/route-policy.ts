import type { ExecutionContext } from '@nestjs/common';
import { ROUTE_ARGS_METADATA } from '@nestjs/common/constants';
import { RouteParamtypes } from '@nestjs/common/enums/route-paramtypes.enum';
import { BODY_LIMIT, type BodyReader, bodyReader } from '../http/body';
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

/** Who may call a route. An admin key that acts as a player counts as that player. */
export interface Audience {
  /** `by-setting`: unless ANONYMOUS_ACCESS is false. */
  nobody?: 'always' | 'by-setting';
  player?: true;
  operator?: true;
  /** A ticket in the query may stand in for a token, for EventSource. */
  ticket?: true;
}

export const AUDIENCES = {
  open: { nobody: 'always', player: true, operator: true },
  optional: { nobody: 'by-setting', player: true, operator: true },
  'ticket-optional': { nobody: 'by-setting', player: true, operator: true, ticket: true },
  required: { player: true },
  'ticket-required': { player: true, ticket: true },
  'player-or-operator': { player: true, operator: true },
  operator: { operator: true },
  /** Looks at no credentials at all. */
  none: {},
} satisfies Record<string, Audience>;

export type Auth = keyof typeof AUDIENCES;

/** An audience as OpenAPI's security requirements. */
export function securityOf(auth: Auth): Record<string, string[]>[] {
  const { nobody, player, operator, ticket }: Audience = AUDIENCES[auth];
  const ways = [player && ['token'], ticket && ['ticket'], operator && ['adminKey'], nobody && []];
  return ways
    .filter((way) => way !== undefined)
    .map((way) => Object.fromEntries(way.map((scheme) => [scheme, []])));
}

/** Which rate limit a route counts against, besides the general one. `free` routes count against none. */
export type Cost = 'free' | 'ordinary' | 'creation' | 'computation';

export interface Access {
  auth: Auth;
  cost: Cost;
  bodyLimit: number;
  /** Its handler runs at once, outside the `Scheduler`, because it is cheap or mostly waits. It schedules any long part itself. */
  isQuick?: boolean;
  /** A write that is no `computation` counts as cheap, and waits only for other such writes, unless it says this. */
  isCostly?: boolean;
  /** For pictures, because other sites add tracking parameters to their links. */
  ignoresUnknownParameters?: boolean;
  /** For signing in again: a player's token that no longer works counts as no token. */
  ignoresDeadToken?: boolean;
  /** The caller may come from a cache, because the handler's write checks them again: see `Credentials.identifyFromCache`. */
  cachesCaller?: boolean;
  /** It takes an admin key, unless the request comes straight from a private address. */
  isInternal?: boolean;
}

/** What a plain `@Get()` or `@Post()` gets. `@Route` says otherwise. */
export const DEFAULT_ACCESS: Access = { auth: 'required', cost: 'ordinary', bodyLimit: BODY_LIMIT };

export const ROUTE_ACCESS = Symbol('route access');

export const METHODS_WITH_BODY = ['POST', 'PUT', 'PATCH'];

export type RoutePolicy = Access & HandlerInputs & { readBody: BodyReader };

const policies = new WeakMap<object, RoutePolicy>();

export function policyOf(context: ExecutionContext): RoutePolicy {
  const handler = context.getHandler();
  let policy = policies.get(handler);
  if (!policy) {
    const access = (Reflect.getMetadata(ROUTE_ACCESS, handler) as Access | undefined) ?? DEFAULT_ACCESS;
    const inputs = inputsOf(context.getClass().prototype as object, handler.name);
    policies.set(handler, (policy = { ...access, ...inputs, readBody: bodyReader(access.bodyLimit) }));
  }
  return policy;
}

/** The header in which an admin key names the player that it acts as. */
export const ACT_AS = 'Taba-Player';
