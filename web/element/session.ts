import type { MoveRequest, TabaError, Table } from 'taba-client';
import { Store } from '../common/store';
import { codeOf, isRefusal } from './problems';
import type { GameSettings } from './settings';

interface SessionState {
  /** The move that is on its way to the server. */
  sending?: MoveRequest;
  /** The last move failed, and the game is still at `seq`. */
  failure?: { error: Error; seq: number; retry?: () => void };
}

/** The library's table, with how the last move fared. What is on screen is `Playback`'s. */
export class Session extends Store<SessionState> {
  constructor(
    readonly table: Table,
    readonly settings: GameSettings,
  ) {
    super({});
  }

  /** The seats that can be played here. Whoever an imported record names, nobody sat at it on this server. */
  get mySeats(): number[] {
    return this.settings.isReplay || this.table.game.imported ? [] : this.table.mySeats;
  }

  get isMyTurn(): boolean {
    return this.mySeats.some((seat) => seat === this.table.game.turn?.seat);
  }

  async send(move: MoveRequest): Promise<void> {
    // A resignation fits any position, so it need not wait.
    if (this.state.sending && move.type !== 'resign') return;
    const { seq } = this.table.game;
    this.set({ sending: move, failure: undefined });
    try {
      await this.table.send(move);
    } catch (thrown) {
      const error = thrown as TabaError;
      const mayWork = this.table.game.seq === seq && !isRefusal(error);
      const retry = mayWork ? (): void => void this.send(move) : undefined;
      // After a 409 the table has caught up, and shows what happened instead.
      if (error.status !== 409 && codeOf(error) !== 'closed')
        this.set({ failure: { error, seq: this.table.game.seq, retry } });
    }
    this.set({ sending: undefined });
  }
}

/** False while a game waits for players, and for ever if it was aborted then. */
export const hasBegun = ({ frames }: Table): boolean => frames.some(({ status }) => status === 'active');
