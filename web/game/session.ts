import { type Table, TabaError } from 'taba-client';
import { messageOf } from '../api/problems';
import type { Frame, Game, MoveRequest, Ruleset } from '../api/types';
import { Store } from '../common/store';

interface SessionState {
  game: Game;
  frames: Frame[];
  isSending: boolean;
  failure?: { error: string; retry?: () => void };
}

/** The library's table, with how the last move fared, for components to draw. What is on screen is `Playback`'s. */
export class Session extends Store<SessionState> {
  readonly params: { path: { id: string }; query: { invite?: string } };
  readonly ruleset: Ruleset;
  /** As first seen, to hold the revealed seed against. */
  readonly commitment: string | null;

  constructor(
    readonly table: Table,
    invite: string | undefined,
  ) {
    super({ game: table.game, frames: table.frames, isSending: false });
    this.params = { path: { id: table.id }, query: { invite } };
    this.ruleset = table.ruleset;
    this.commitment = table.game.dice.commitment;
    table.subscribe(() => {
      const { game, frames, error } = table;
      const failure = frames === this.state.frames ? this.state.failure : undefined;
      this.set({ game, frames, failure: error ? { error: messageOf(error) } : failure });
    });
  }

  async send(move: MoveRequest): Promise<void> {
    if (this.state.isSending) return;
    const { seq } = this.state.game;
    this.set({ isSending: true, failure: undefined });
    try {
      await this.table.send(move);
    } catch (error) {
      const retry = this.state.game.seq === seq ? (): void => void this.send(move) : undefined;
      // After a 409 the table has caught up, and shows what happened instead.
      if (!(error instanceof TabaError && error.status === 409))
        this.set({ failure: { error: messageOf(error), retry } });
    }
    this.set({ isSending: false });
  }
}
