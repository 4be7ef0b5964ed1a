import { Injectable } from '@nestjs/common';
import { OPERATOR } from '../players/caller';
import type { Game } from './game';
import type { Viewer } from './permissions';
import type { Action } from './writing/decider';
import { GameWriter } from './writing/game-writer';

/** What must be done to a waiting game before anyone joins it, if anything. */
export type Tidying = (game: Game, viewer: Viewer) => Promise<Action | undefined>;

/** Keeps a waiting game from starting with players who no longer wait for it. Matchmaking says who those are. */
@Injectable()
export class WaitingRoom {
  private readonly tidyings: Tidying[] = [];

  constructor(private readonly writer: GameWriter) {}

  register(tidying: Tidying): void {
    this.tidyings.push(tidying);
  }

  /** Reads a game in order to join it. */
  async open(id: string, viewer: Viewer): Promise<Game> {
    const game = await this.writer.open(id, viewer);
    for (const tidying of game.state.status === 'waiting' ? this.tidyings : []) {
      const action = await tidying(game, viewer);
      if (!action) continue;
      await this.applyIfUnchanged(game, action);
      return this.open(id, viewer);
    }
    return game;
  }

  /** The action was chosen for the game as it was read, which may have started since. */
  private async applyIfUnchanged(game: Game, action: Action): Promise<void> {
    await this.writer.update(game.id, { caller: OPERATOR }, (referee) => {
      if (referee.state.seq === game.state.seq) action(referee, game);
    });
  }
}
