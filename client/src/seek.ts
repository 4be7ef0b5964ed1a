import { TabaError } from './error.js';
import type { Taba } from './taba.js';
import type { Table, TableOptions } from './table.js';
import type { MatchmakingRequest } from './types.js';

const isWaitingAt = ({ game, mySeats }: Table): boolean => game.status === 'waiting' && mySeats.length > 0;
const isPlayingAt = ({ game, mySeats }: Table): boolean =>
  (game.status === 'active' || game.status === 'finished') && mySeats.length > 0;

/** A wait for opponents. Its table follows the waiting game, which keeps the player online. */
export class Seek {
  /** Changes take turns, so that a cancellation also undoes a request that was still on its way. */
  private changing: Promise<unknown> = Promise.resolve();

  /** Use `taba.seek`. */
  constructor(
    private readonly taba: Taba,
    private request: MatchmakingRequest,
    private readonly options: TableOptions,
    /** Where the player waits or plays. `widen` may replace it. */
    public table: Table,
  ) {}

  /** Resolves to the table once its game has started, or to undefined if the seek was cancelled, expired or withdrawn. */
  async waitForStart(): Promise<Table | undefined> {
    for (;;) {
      const { table } = this;
      await table
        .waitUntil(() => !isWaitingAt(table))
        .catch((error: unknown) => {
          if (table === this.table && isWaitingAt(table)) throw error;
        });
      // The old table hears that the player has left before `widen` knows of the new one.
      await this.changing;
      if (table === this.table) return this.settle();
    }
  }

  /** Asks again with these fields replaced. It does nothing once the wait is over. */
  widen(wish: Pick<MatchmakingRequest, 'pointsWithin' | 'acceptBots'>): Promise<void> {
    return this.inTurn(async () => {
      const { table, taba, options } = this;
      if (isWaitingAt(table)) await table.refresh();
      if (!isWaitingAt(table)) return;
      const body = { ...this.request, ...wish };
      const { data } = await taba.api.POST('/v1/matchmaking', { body, signal: options.signal });
      this.request = body;
      await table.refresh();
      if (data.id === table.id) return;
      // The game started just before the request arrived, which thus began a second seek.
      if (isPlayingAt(table)) return this.leave(data.id);
      this.table = await taba.open(data.id, options);
      table.close();
    });
  }

  /** Gives up the seat. Resolves to false if it is too late, because the game has started. */
  cancel(): Promise<boolean> {
    return this.inTurn(async () => {
      if (isWaitingAt(this.table)) {
        await this.leave(this.table.id);
        await this.table.refresh();
      }
      return !this.settle();
    });
  }

  private settle(): Table | undefined {
    if (isPlayingAt(this.table)) return this.table;
    this.table.close();
    return undefined;
  }

  private async leave(id: string): Promise<void> {
    const init = { params: { path: { id } }, signal: this.options.signal };
    await this.taba.api.DELETE('/v1/games/{id}/players/me', init).catch((error: unknown) => {
      // The game has started, or the seat is lost already.
      if (!(error instanceof TabaError && (error.status === 409 || error.code === 'not-seated'))) throw error;
    });
  }

  private inTurn<T>(change: () => Promise<T>): Promise<T> {
    const result = this.changing.then(change);
    this.changing = result.catch(() => {});
    return result;
  }
}
