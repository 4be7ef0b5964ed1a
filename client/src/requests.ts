import { type Connection, isTimeout } from './connection.js';
import { closedError, errorFrom, isTemporary, TabaError } from './error.js';
import { KEYED_OPERATIONS } from './generated.js';
import type { Scope } from './scope.js';

const KEY_HEADER = 'Idempotency-Key';
const LONGEST_TIMEOUT_MS = 60_000;
/** A 500 is a fault in the server, which waiting seldom mends. */
const RETRIES_OF_A_FAULT = 2;

/** POSTs that take no key, and do no harm if they are carried out twice. Any other is not sent again. */
const HARMLESS_POSTS = [
  // The spare guest has no games, and nobody has its token.
  '/v1/players',
  // The old token works until a new one is used.
  '/v1/players/me/token',
  // These store nothing.
  '/v1/players/me/tickets',
  '/v1/records/verify',
  '/v1/rulesets/{id}/analysis',
];

const PLAYER_TOKEN = /^taba_[\w-]{43}$/;
/** The parameters whose absence brings nothing that the caller meant to leave out. */
const NOT_FILTERS = ['cursor', 'limit', 'after', 'wait', 'invite', 'lang', 'frames', 'at', 'width'];
const UNFILTERED_ROUTES = ['/v1/rulesets/{id}', '/v1/languages/messages'];

type Value = string | number | boolean | null | undefined;
export type Values = Record<string, Value | Value[]>;

export interface Call {
  method: string;
  /** As in the contract, such as `/v1/games/{id}`. */
  route: string;
  params?: { path?: Values; query?: Values; header?: Values };
  body?: unknown;
}

export interface Answer<Data = unknown> {
  data: Data;
  /** Its body is still unread. */
  response: Response;
}

/** Who is calling, and over what. */
export interface Caller {
  connection: Connection;
  token: () => string | undefined;
  actAs?: string;
  onUnauthenticated?: (error: TabaError) => unknown;
}

/** `crypto.randomUUID` exists only on https and localhost. */
export const randomText = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );

/** A list is one value with commas in it, since the server refuses a parameter that is repeated. */
const pairsOf = (values: Values = {}): [string, string][] =>
  Object.entries(values).flatMap(([name, value]): [string, string][] =>
    value == null ? [] : [[name, String(value)]],
  );

export function pathOf({ route, params = {} }: Pick<Call, 'route' | 'params'>): string {
  const path = route.replace(/{(\w+)}/g, (_, name: string) => {
    const value = String(params.path?.[name] ?? '');
    // Each of these would make the path that of another route.
    if (['', '.', '..'].includes(value)) throw new TypeError(`${route} needs a value for {${name}}`);
    return encodeURIComponent(value);
  });
  const query = new URLSearchParams(pairsOf(params.query)).toString();
  return query ? `${path}?${query}` : path;
}

/** What an unset variable gives. */
export const isEmpty = (value: Value | Value[]): boolean =>
  Array.isArray(value) ? value.length === 0 || value.some(isEmpty) : !String(value ?? '').trim();

/** Without its token a request would be a visitor's, and without its player it would be the operator's own. */
export function headersOf(token: string | undefined, actAs: string | undefined, more: Values = {}): Headers {
  checkToken(token);
  for (const [name, value] of Object.entries(more))
    if (/^(Authorization|Taba-Player)$/i.test(name) && isEmpty(value))
      throw new TypeError(`the header ${name} is empty`);
  return new Headers(pairsOf({ Authorization: token && `Bearer ${token}`, 'Taba-Player': actAs, ...more }));
}

export function checkToken(token: string | undefined): void {
  if (token != null && isEmpty(token)) throw new TypeError('token is empty: leave it out to be a visitor');
}

/** An admin key sees every game, so a filter that has lost its value must not count as no filter. */
function checkFilters({ method, route, params }: Call, token: string | undefined): void {
  if (!token || PLAYER_TOKEN.test(token) || method !== 'GET' || UNFILTERED_ROUTES.includes(route)) return;
  for (const [name, value] of Object.entries(params?.query ?? {}))
    if (!NOT_FILTERS.includes(name) && isEmpty(value))
      throw new TypeError(`${name} is empty: with an admin key, give a filter a value or leave it out`);
}

function dataIn(response: Response): Promise<unknown> | undefined {
  const type = response.headers.get('Content-Type');
  if (!type || [204, 304].includes(response.status)) return undefined;
  if (type.startsWith('application/json')) return response.json();
  return type.startsWith('image/png') ? response.blob() : response.text();
}

/** One attempt. It gives a success with its whole body, or else the error. */
async function attempt(
  connection: Connection,
  path: string,
  init: RequestInit,
  timeoutMs: number,
  scope: Scope,
): Promise<Answer | TabaError> {
  try {
    const response = await connection.transfer(path, init, { scopes: [scope], timeoutMs });
    if (response.status <= 500) connection.setState('live');
    // No operation answers with HTML, but a wrong address or a network's sign-in page does.
    const isPage = response.headers.get('Content-Type')?.startsWith('text/html');
    if (response.status >= 400 || isPage) return await errorFrom(response);
    // A proxy can pass on half an answer as if it were whole. Then this fails, and the request is retried.
    return { data: await dataIn(response.clone()), response };
  } catch (cause) {
    if (cause instanceof TabaError) return cause;
    return new TabaError('no-answer', `no whole answer came from ${connection.url}`, { cause });
  }
}

/** Sends a request, and repeats it for as long as that is safe and may help. Gives a success, or throws. */
export async function request(caller: Caller, call: Call, scope: Scope): Promise<Answer> {
  const { connection } = caller;
  const { method, route, params } = call;
  const { retryDelayMs, retryForMs } = connection.timings;
  // Without types, a filter in the wrong place would count as no filter.
  const stray = Object.keys(params ?? {}).find((name) => !['path', 'query', 'header'].includes(name));
  if (stray || 'query' in call)
    throw new TypeError(`${stray ?? 'query'} belongs in { params: { query: { … } } }`);
  const isKeyed = KEYED_OPERATIONS.includes(`${method} ${route}`);
  const isRepeatable = isKeyed || method !== 'POST' || HARMLESS_POSTS.includes(route);
  const [path, body] = [pathOf(call), JSON.stringify(call.body) as string | undefined];
  const header = {
    'Content-Type': body && 'application/json',
    ...params?.header,
    [KEY_HEADER]: params?.header?.[KEY_HEADER] ?? (isKeyed ? randomText() : undefined),
  };
  const longPollMs = Number(params?.query?.wait ?? 0) * 1000;
  const deadline = performance.now() + retryForMs;
  // A request that has only one attempt is given all the time that retries would have had.
  let timeoutMs = Math.max(
    connection.timings.timeoutMs,
    isRepeatable ? 0 : Math.min(retryForMs, LONGEST_TIMEOUT_MS),
  );
  // A key belongs to one player, so the token changes only if the server refuses it.
  let token = caller.token();
  let mayChangeToken = true;

  for (let retries = 0; ; retries++) {
    checkFilters(call, token);
    const init = { method, body, headers: headersOf(token, caller.actAs, header) };
    const outcome = await attempt(connection, path, init, timeoutMs + longPollMs, scope);
    if (scope.isClosed) throw closedError();
    if (!(outcome instanceof TabaError)) return outcome;

    if (outcome.code === 'unauthenticated' && token && mayChangeToken) {
      if (token === caller.token()) await caller.onUnauthenticated?.(outcome);
      if (token === caller.token()) throw outcome;
      [token, mayChangeToken] = [caller.token(), false];
      continue;
    }
    // A 429 stores nothing, so any request may follow one.
    if (!isTemporary(outcome) || !(isRepeatable || outcome.status === 429)) throw outcome;
    if (outcome.status === 500 && retries >= RETRIES_OF_A_FAULT) throw outcome;

    const mayBeDown = outcome.status === undefined || outcome.status > 500;
    const isUp = !mayBeDown || (await connection.check(outcome.cause, scope));
    if (isUp && isTimeout(outcome.cause) && timeoutMs < LONGEST_TIMEOUT_MS) timeoutMs *= 2;
    // The random part keeps many clients from coming back at the same moment.
    const backoffMs = retryDelayMs * Math.min(2 ** retries, 8) * (1 - Math.random() / 2);
    const pauseMs = Math.max(backoffMs, (outcome.retryAfter ?? 0) * 1000);
    if (!scope.isClosed && performance.now() + pauseMs > deadline) throw outcome;
    await connection.pause(pauseMs, scope);
  }
}
