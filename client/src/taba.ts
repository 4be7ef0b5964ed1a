// A client of one Taba server, as one player, as the operator, or as a visitor:
//   const taba = await Taba.guest({ url, name: 'Amira' });
//   const table = await taba.create({ ruleset: 'hyena', seats: ['me', 'bot:casual'] });
//   while (await table.waitForTurn()) await table.send(table.game.legalMoves[0]);
import { type Api, type Arguments, createApi, type ItemOf, itemsOf, type ListRoute } from './api.js';
import { Connection, type ConnectionState, type Timings } from './connection.js';
import type { TabaError } from './error.js';
import { type Feed, follow } from './follow.js';
import type { paths } from './generated.js';
import { callSafely } from './listeners.js';
import { type Caller, checkToken, isEmpty } from './requests.js';
import { Scope } from './scope.js';
import { Seek } from './seek.js';
import { Table, type TableOptions } from './table.js';
import type { CreateGameRequest, InboxItem, MatchmakingRequest, PlayerEvent, Schemas } from './types.js';

/** `now` is known only to within this. */
const CLOCK_ERROR_MS = 2000;

export interface TabaOptions extends Partial<Timings> {
  /** The server's address, with any path prefix, and without `/v1`. */
  url: string | URL;
  /** A player's token, or an admin key. Without one, the client is a visitor. */
  token?: string;
  /** With an admin key: the id of the player to act as. If it is there, it must not be empty or undefined. */
  actAs?: string;
  /** The language of the frames and rulesets of this client's tables. */
  lang?: string;
  /** Aborting it closes the client. */
  signal?: AbortSignal;
  /** Called when the server refuses the token. If it changes `taba.token`, the request is sent once more. */
  onUnauthenticated?: (error: TabaError) => unknown;
  /** Asked before a table opens its stream. While it gives false, the table polls. */
  canStream?: () => boolean;
}

export interface GuestOptions extends Omit<TabaOptions, 'token' | 'actAs'> {
  name: string;
}

type InboxQuery = paths['/v1/players/me/games']['get']['parameters']['query'];

export class Taba {
  /** Keep a guest's token: it is the only way back to that player. */
  token: string | undefined;
  /** Every operation of the API, with the library's timeouts and retries. */
  readonly api: Api;

  private readonly options: TabaOptions;
  private readonly caller: Caller;
  private readonly scope: Scope;
  private known?: { token: string; playerId: string };

  constructor(options: TabaOptions);
  /** @internal */
  constructor(options: TabaOptions, parent: Taba);
  constructor(options: TabaOptions, parent?: Taba) {
    const { url, token, actAs, signal, onUnauthenticated } = options;
    checkToken(token);
    // Without an id, the client would act as the operator.
    if ('actAs' in options && isEmpty(actAs)) throw new TypeError("actAs and as() need a player's id");
    const connection = parent ? parent.caller.connection : new Connection(url, options);
    this.token = token;
    this.options = options;
    this.caller = { connection, token: () => this.token, actAs, onUnauthenticated };
    this.scope = parent ? new Scope(parent.scope) : new Scope(undefined, signal);
    this.api = createApi(this.caller, this.scope);
  }

  /** Creates a player, and gives a client with their token. */
  static async guest({ name, ...options }: GuestOptions): Promise<Taba> {
    const taba = new Taba(options);
    const { data } = await taba.api.POST('/v1/players', { body: { name } });
    taba.token = data.token;
    taba.known = { token: data.token, playerId: data.id };
    return taba;
  }

  get url(): string {
    return this.caller.connection.url;
  }

  /** `reconnecting` while the server cannot be reached. A slow answer is still `live`. */
  get connection(): ConnectionState {
    return this.caller.connection.state;
  }

  /** Calls the listener once to begin with, and when `connection` changes. Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    return this.caller.connection.changes.subscribe(listener);
  }

  /** The server's time in milliseconds, to compare a deadline with. This device's clock may be wrong. */
  now(): number {
    return this.caller.connection.now();
  }

  /** With an admin key: a client that acts as one player. Closing this client closes that one too. */
  as(playerId: string): Taba {
    return new Taba({ ...this.options, token: this.token, actAs: playerId }, this);
  }

  /** Opens a game to play or to watch. */
  open(id: string, options: TableOptions = {}): Promise<Table> {
    const { lang, canStream } = this.options;
    const playerId = (api: Api): Promise<string | undefined> => this.playerId(api);
    const host = { caller: this.caller, scope: this.scope, canStream, playerId };
    return Table.open(host, id, { ...options, lang: options.lang ?? lang });
  }

  async create(body: CreateGameRequest, options: TableOptions = {}): Promise<Table> {
    const { data } = await this.api.POST('/v1/games', { body, signal: options.signal });
    return this.open(data.id, options);
  }

  /** Takes a seat in a waiting game, and opens it. */
  async join(id: string, options: TableOptions & Schemas['JoinGameRequest'] = {}): Promise<Table> {
    const { invite, lang: _lang, signal, ...body } = options;
    await this.api.POST('/v1/games/{id}/players', {
      params: { path: { id }, query: { invite } },
      body,
      signal,
    });
    return this.open(id, options);
  }

  /** Asks for opponents. Resolves as soon as the player has a seat, in a game that may still be waiting. */
  async seek(body: MatchmakingRequest, options: TableOptions = {}): Promise<Seek> {
    const { data } = await this.api.POST('/v1/matchmaking', { body, signal: options.signal });
    return new Seek(this, body, options, await this.open(data.id, options));
  }

  /** This player's games, for `for await`: first those that wait for them, and last those that have ended. */
  inbox(options: InboxQuery & { signal?: AbortSignal } = {}): AsyncGenerator<InboxItem, void> {
    const { signal, lang = this.options.lang, ...query } = options;
    return this.list('/v1/players/me/games', { params: { query: { ...query, lang } }, signal });
  }

  /** Every item of a list, for `for await`. It reads each page when the loop reaches it. */
  list<Route extends ListRoute>(
    route: Route,
    ...init: Arguments<paths[Route]['get']>
  ): AsyncGenerator<ItemOf<Route>, void> {
    return itemsOf(this.api, route, ...init);
  }

  /**
   * Tells the listener of each live game of this player's, and then whenever one is offered, starts, waits for them or
   * ends. Resolves when `signal` is aborted or the client is closed. Rejects if the server refuses the token.
   */
  async followMyGames(
    listener: (event: PlayerEvent) => void,
    options: { signal?: AbortSignal } = {},
  ): Promise<void> {
    const scope = new Scope(this.scope, options.signal);
    const startedAt = performance.now();
    let after: string | number | undefined;
    const feed: Feed<PlayerEvent> = {
      route: '/v1/players/me/events',
      params: () => ({ query: { after } }),
      onEvent: (event, id) => {
        after = id;
        callSafely(() => listener(event));
        return true;
      },
      poll: async () => {
        // So that no turn is missed where streams do not get through at all.
        const params = { query: { myTurn: true } };
        for await (const { id, seq, status } of itemsOf(createApi(this.caller, scope), '/v1/games', {
          params,
        }))
          callSafely(() => listener({ gameId: id, seq, status, myTurn: true, isMine: true }));
        // An event's id is a time. If none has come, the next stream still owes the games that ended since we began.
        after ??= Math.floor(this.now() - (performance.now() - startedAt) - CLOCK_ERROR_MS);
      },
    };
    await follow(this.caller, feed, scope).finally(() => scope.close());
  }

  /** Reopens the streams, and retries whatever is waiting to, now. Use it when the network is known to have changed. */
  reconnect(): void {
    this.caller.connection.reconnect();
  }

  /** Closes every table, stream and request of this client. Nothing of it keeps running. */
  close(): void {
    this.scope.close();
  }

  private async playerId(api: Api): Promise<string | undefined> {
    const { token } = this;
    if (!token || this.caller.actAs) return this.caller.actAs?.toLowerCase();
    if (this.known?.token === token) return this.known.playerId;
    try {
      const { data } = await api.GET('/v1/players/me');
      this.known = { token, playerId: data.id };
      return data.id;
    } catch (error) {
      // `onUnauthenticated` may have dropped the token. An admin key alone is no player.
      if (!this.token || (error as TabaError).code === 'not-allowed') return undefined;
      throw error;
    }
  }
}
