import { type Api, createApi, itemsOf } from './api.js';
import type { ConnectionState } from './connection.js';
import { closedError, TabaError } from './error.js';
import { type Feed, follow } from './follow.js';
import { Listeners } from './listeners.js';
import { type Caller, randomText } from './requests.js';
import { Scope } from './scope.js';
import { type Entry, type Frame, type Game, isLive } from './types.js';
import type { MoveRequest, Ruleset, Schemas } from './types.js';

const FRAMES_A_PAGE = 1000;
/** Some hosts cut off an answer that is silent for 30 seconds. */
const LONG_POLL_SECONDS = 25;

export interface TableOptions {
  /** A private game's invite code or watch code. */
  invite?: string;
  /** The language of the frames and the ruleset. By default, the client's. */
  lang?: string;
  /** Aborting it closes the table, even while it is still opening. */
  signal?: AbortSignal;
}

/** What a table needs of its client. */
export interface Host {
  caller: Caller;
  scope: Scope;
  canStream?: () => boolean;
  playerId: (api: Api) => Promise<string | undefined>;
}

/** One open game. It follows the game until that ends or the table is closed, and sends moves. */
export class Table {
  // `open` sets these two before anyone else has the table.
  game!: Game;
  /** The rules and the board, with this game's options. */
  ruleset!: Ruleset;
  /** `frames[n]` is frame `n`, up to `game.seq`. New frames make a new array. */
  frames: Frame[] = [];
  /** How often `game` and `frames` were replaced because the server had lost entries, as in a failover. */
  rewinds = 0;
  /** Why the table closed itself, such as a revoked token. */
  error?: TabaError;

  private readonly scope: Scope;
  /** Closes when the game ends, which leaves the table able to make requests. */
  private following: Scope;
  private readonly api: Api;
  private readonly changes = new Listeners();
  private readonly invite?: string;
  private readonly language: { lang?: string };
  private playerId?: string;
  /**
   * The frames up to this one are known to be of one history. Each read begins with it, to see that the server still
   * has that history. A move's answer does not repeat it, and so proves nothing.
   */
  private checkedSeq = 0;

  private constructor(
    private readonly host: Host,
    readonly id: string,
    { invite, lang, signal }: TableOptions,
  ) {
    this.scope = new Scope(host.scope, signal);
    this.following = new Scope(this.scope);
    this.api = createApi(host.caller, this.scope);
    this.invite = invite;
    this.language = { lang };
  }

  /** Use `taba.open`. */
  static async open(host: Host, id: string, options: TableOptions): Promise<Table> {
    const table = new Table(host, id, options);
    try {
      await table.load();
    } catch (error) {
      table.close();
      throw error;
    }
    void table.follow();
    return table;
  }

  get connection(): ConnectionState {
    return this.following.isClosed ? 'live' : this.host.caller.connection.state;
  }

  /** The seats that the client's player holds: none for a spectator, and several on a shared screen. */
  get mySeats(): number[] {
    return this.game.seats
      .filter(({ player }) => player && player.id === this.playerId)
      .map(({ seat }) => seat);
  }

  get isMyTurn(): boolean {
    return this.mySeats.some((seat) => seat === this.game.turn?.seat);
  }

  /** Calls the listener once to begin with, and after each change. Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    return this.changes.subscribe(() => {
      if (!this.scope.isClosed || this.error) listener();
    });
  }

  /** Resolves to true when the game waits for this player, and to false when it is over. */
  async waitForTurn(): Promise<boolean> {
    await this.waitUntil(() => this.isMyTurn || !isLive(this.game));
    return this.isMyTurn;
  }

  /** @internal */
  async waitUntil(isSo: () => boolean): Promise<void> {
    for (;;) {
      if (this.scope.isClosed) throw this.error ?? closedError();
      if (isSo()) return;
      await new Promise<void>((resolve) => {
        const wake = (): void => (removers.forEach((remove) => remove()), resolve());
        const removers = [this.changes.add(wake), this.scope.onClose(wake)];
      });
    }
  }

  /** Sends a move. Resolves to the entries that it led to, once their frames are in `frames`. */
  async send(move: MoveRequest): Promise<Entry[]> {
    if (this.error) throw this.error;
    const body = { ...move };
    // This makes a second click, tab or reload harmless. Giving up is meant whatever has happened meanwhile.
    if (body.type !== 'resign' && body.type !== 'abort') body.expectedSeq ??= this.game.seq;
    // The nonce goes into the throw, so the server cannot have chosen the result.
    if (body.type === 'throw' && this.game.dice.mode === 'fair') body.nonce ??= randomText();

    const params = this.paramsWith({ ...this.language, frames: true });
    const { data } = await this.api.POST('/v1/games/{id}/moves', { params, body }).catch(async (error) => {
      // The game has moved on, so the caller should decide again from where it is now.
      if (error instanceof TabaError && error.status === 409) await this.refresh();
      throw error;
    });
    if (!this.accept(data.game, data.frames)) await this.refresh();
    const [first] = data.moves;
    if (body.type === 'throw' && first.type === 'throw' && first.nonce !== body.nonce)
      throw new TabaError('nonce-ignored', 'the server left our nonce out of that throw');
    return data.moves;
  }

  /** Reads the game again. Use it after a change that adds no entry, or after changing the client's token. */
  async refresh(): Promise<void> {
    const { game: known, rewinds, checkedSeq } = this;
    const game = await this.readGame();
    if (game.seq >= known.seq) {
      const isSame = game.seq === checkedSeq && game.updatedAt === known.updatedAt;
      if (this.acceptRead(game, isSame ? [] : await this.readFrames(checkedSeq))) return;
    }
    const frames = await this.readFrames(0);
    // Another call has replaced the history meanwhile, perhaps with a later state.
    if (rewinds !== this.rewinds) return this.refresh();
    this.rewinds++;
    [this.game, this.frames, this.checkedSeq] = [game, frames.slice(0, game.seq + 1), game.seq];
    // The game's end may be among what was lost.
    if (isLive(game) && this.following.isClosed) {
      this.following = new Scope(this.scope);
      void this.follow();
    }
    this.accept(game);
  }

  /** Stops the stream and the table's requests. The game goes on without it. */
  close(): void {
    this.scope.close();
  }

  private paramsWith<Query>(query: Query): { path: { id: string }; query: Query & { invite?: string } } {
    return { path: { id: this.id }, query: { ...query, invite: this.invite } };
  }

  private async load(): Promise<void> {
    const game = (this.game = await this.readGame());
    const { firstSeat: _firstSeat, ...options } = game.options;
    const params = { path: { id: game.ruleset }, query: { ...options, ...this.language } };
    const [{ data: ruleset }, frames] = await Promise.all([
      this.api.GET('/v1/rulesets/{id}', { params }),
      this.readFrames(0),
    ]);
    this.ruleset = ruleset;
    this.acceptRead(game, frames);
  }

  private async readGame(): Promise<Game> {
    const [{ data: game }, playerId] = await Promise.all([
      this.api.GET('/v1/games/{id}', { params: this.paramsWith({}) }),
      this.host.playerId(this.api),
    ]);
    this.playerId = playerId;
    return game;
  }

  private async readFrames(firstSeq: number): Promise<Frame[]> {
    const frames: Frame[] = [];
    const after = firstSeq > 0 ? firstSeq - 1 : undefined;
    const params = this.paramsWith({ ...this.language, after, limit: FRAMES_A_PAGE });
    for await (const frame of itemsOf(this.api, '/v1/games/{id}/frames', { params })) frames.push(frame);
    return frames;
  }

  /**
   * Takes in news from the stream or from an answer, which overlap and come in either order. Returns false, and takes
   * nothing, if that would leave a gap in the frames, or if they are of another history than the table's.
   */
  private accept(game: Game, arrived: Frame[] = []): boolean {
    const differs = ({ seq, entry }: Frame): boolean =>
      seq < this.frames.length && entry?.at !== this.frames[seq].entry?.at;
    if (arrived.some(differs)) return false;
    if (game.seq < this.game.seq) return true;
    const fresh = arrived.filter(({ seq }) => seq >= this.frames.length && seq <= game.seq);
    if (this.frames.length + fresh.length !== game.seq + 1) return false;
    this.game = game;
    if (fresh.length > 0) this.frames = [...this.frames, ...fresh];
    if (!isLive(game)) this.following.close();
    this.changes.notify();
    return true;
  }

  /** `accept` for frames that were read on from `checkedSeq`. */
  private acceptRead(game: Game, frames?: Frame[]): boolean {
    if (!this.accept(game, frames)) return false;
    this.checkedSeq = Math.max(this.checkedSeq, game.seq);
    return true;
  }

  private async follow(): Promise<void> {
    const { caller, canStream } = this.host;
    const feed: Feed<Schemas['StreamedUpdate']> = {
      route: '/v1/games/{id}/events',
      params: () =>
        this.paramsWith({ ...this.language, after: Math.max(0, this.checkedSeq - 1), frames: true }),
      canStream,
      onEvent: ({ game, frames, rewound }) => !rewound && this.acceptRead(game, frames),
      longPoll: (scope) => {
        const params = this.paramsWith({ after: this.game.seq, wait: LONG_POLL_SECONDS, limit: 1 });
        return createApi(caller, scope).GET('/v1/games/{id}/moves', { params });
      },
      poll: () => this.refresh(),
    };
    const unsubscribe = caller.connection.changes.add(() => this.changes.notify());
    try {
      await follow(caller, feed, this.following);
    } catch (error) {
      this.error =
        error instanceof TabaError ? error : new TabaError('closed', String(error), { cause: error });
      this.close();
      this.changes.notify();
    } finally {
      unsubscribe();
    }
  }
}
