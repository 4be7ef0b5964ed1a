// Every operation of the contract, typed:
//   const { data: game } = await api.GET('/v1/games/{id}', { params: { path: { id } } });
import type { paths } from './generated.js';
import { type Answer, type Call, type Caller, request } from './requests.js';
import { Scope } from './scope.js';

type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';
type RouteWith<M extends Method> = {
  [Route in keyof paths]: paths[Route][M] extends { responses: unknown } ? Route : never;
}[keyof paths];

type ParamsOf<Operation> = Operation extends { parameters: infer Params }
  ? object extends Params
    ? { params?: Params }
    : { params: Params }
  : never;

type BodyOf<Operation> = Operation extends { requestBody: { content: infer Content } }
  ? { body: Content[keyof Content] }
  : Operation extends { requestBody?: { content: infer Content } }
    ? { body?: Content[keyof Content] }
    : never;

type InitOf<Operation> = ParamsOf<Operation> & BodyOf<Operation> & { signal?: AbortSignal };

/** The argument after the route, which is optional if all of its fields are. */
export type Arguments<Operation> =
  object extends InitOf<Operation> ? [init?: InitOf<Operation>] : [init: InitOf<Operation>];

type DataIn<Answer> = Answer extends { content: infer Content }
  ? Content extends { 'application/json': infer Data }
    ? Data
    : Content extends { 'image/png': unknown }
      ? Blob
      : string
  : undefined;

type DataOf<Operation> = Operation extends { responses: infer Answers }
  ? DataIn<Answers[keyof Answers & (200 | 201 | 202 | 204)]>
  : never;

type Send<M extends Method> = <Route extends RouteWith<M>>(
  route: Route,
  ...init: Arguments<paths[Route][M]>
) => Promise<Answer<DataOf<paths[Route][M]>>>;

export type Api = { [M in Method as Uppercase<M>]: Send<M> };

interface Page<Item = unknown> {
  items: Item[];
  nextCursor: string | null;
}

export type ListRoute = {
  [Route in RouteWith<'get'>]: DataOf<paths[Route]['get']> extends Page ? Route : never;
}[RouteWith<'get'>];

export type ItemOf<Route extends ListRoute> =
  DataOf<paths[Route]['get']> extends Page<infer Item> ? Item : never;

type Init = Pick<Call, 'params' | 'body'> & { signal?: AbortSignal };
type UntypedSend = (route: string, init?: Init) => Promise<Answer>;

export function createApi(caller: Caller, parent: Scope): Api {
  const sender =
    (method: string): UntypedSend =>
    (route, { signal, ...init } = {}) => {
      const scope = new Scope(parent, signal);
      return request(caller, { ...init, method, route }, scope).finally(() => scope.close());
    };
  const methods = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'];
  return Object.fromEntries(methods.map((method) => [method, sender(method)])) as Api;
}

/** The items of a list, page after page. */
export async function* itemsOf<Route extends ListRoute>(
  api: Api,
  route: Route,
  ...[given]: Arguments<paths[Route]['get']>
): AsyncGenerator<ItemOf<Route>, void> {
  const init = given as Init | undefined;
  for (let cursor = init?.params?.query?.cursor; ;) {
    const params = { ...init?.params, query: { ...init?.params?.query, cursor } };
    const { data } = await (api.GET as UntypedSend)(route, { ...init, params });
    const { items, nextCursor } = data as Page<ItemOf<Route>>;
    yield* items;
    // The operator's feed of events has no last page: it gives the same cursor again when there is nothing new.
    if (nextCursor === null || nextCursor === cursor) return;
    cursor = nextCursor;
  }
}
