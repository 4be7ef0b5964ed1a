import { Injectable } from '@nestjs/common';
import { playersOf } from '../engine/referee/state';
import type { Game } from './game';
import { OPERATOR } from '../players/caller';
import { PlayersRepository } from '../players/players.repository';
import { Presence } from '../players/presence/presence';
import { isForPeopleOnly } from './queue';
import { SeeksRepository } from '../matchmaking/seeks';
import type { Viewer } from './permissions';
import type { Action } from './writing/decider';
import { GameWriter } from './writing/game-writer';
import { dismiss } from './leaving';

/** With a clock as fast as this, a player who is away when the game starts would lose on time. */
const FAST_CLOCK_SECONDS = 300;

const isFastRematch = ({ rematchOf, setup: { clock } }: Game): boolean =>
  rematchOf !== null && clock !== null && clock.turnSeconds <= FAST_CLOCK_SECONDS;

/** Keeps a waiting game from starting with players who no longer wait for it. */
@Injectable()
export class WaitingRoom {
  constructor(
    private readonly writer: GameWriter,
    private readonly players: PlayersRepository,
    private readonly seeks: SeeksRepository,
    private readonly presence: Presence,
  ) {}

  /**
   * Reads a game in order to join it. First, a fast rematch lapses if someone in it is not online, and a matchmaking
   * game loses the players whose seeks are withdrawn. With `isPairing`, it also loses those who are not online.
   */
  async open(id: string, viewer: Viewer, { isPairing = false } = {}): Promise<Game> {
    const game = await this.writer.open(id, viewer);
    const action = game.state.status === 'waiting' && (await this.tidyingOf(game, isPairing));
    if (!action) return game;
    await this.applyIfUnchanged(game, action);
    return this.open(id, viewer, { isPairing });
  }

  /** For a player who asks for another kind of game in its place. */
  withdraw(game: Game, playerId: string): Promise<void> {
    return this.applyIfUnchanged(game, (referee) => dismiss(referee, [playerId]));
  }

  /** Once a matchmaking game has started, frees its players' seats in others. `open` does that too, if this never runs. */
  async withdrawOtherSeeks({ queue, state }: Game): Promise<void> {
    if (queue === null || state.status !== 'active') return;
    for (const { gameId } of await this.seeks.findWithdrawn(playersOf(state)))
      await this.open(gameId, { caller: OPERATOR });
  }

  /** The action was chosen for the game as it was read, which may have started since. */
  private async applyIfUnchanged(game: Game, action: Action): Promise<void> {
    await this.writer.update(game.id, { caller: OPERATOR }, (referee) => {
      if (referee.state.seq === game.state.seq) action(referee, game);
    });
  }

  private async tidyingOf(game: Game, isPairing: boolean): Promise<Action | undefined> {
    const playerIds = playersOf(game.state);
    if (isFastRematch(game) && (await this.presence.presentAmong(playerIds)).size < playerIds.length)
      return (referee) => referee.abort('abandoned', 'rules');
    if (game.queue === null) return undefined;
    const leaving = [...(await this.unfitIn(game)), ...(isPairing ? await this.absentFrom(game) : [])];
    const isDeserted = isPairing && playerIds.length === 0;
    return leaving.length > 0 || isDeserted ? (referee) => dismiss(referee, leaving) : undefined;
  }

  /** Those whose seeks are withdrawn, and those who became bots while they waited among people. */
  private async unfitIn({ id, queue, state }: Game): Promise<string[]> {
    const playerIds = playersOf(state);
    const withdrawn = (await this.seeks.findWithdrawn(playerIds)).filter(({ gameId }) => gameId === id);
    const bots = isForPeopleOnly(queue) ? await this.players.botsAmong(playerIds) : [];
    return [...withdrawn.map(({ playerId }) => playerId), ...bots];
  }

  /** Someone who follows the game without a token may be any of its players, so then nobody counts as absent. */
  private async absentFrom({ id, state }: Game): Promise<string[]> {
    const present = await this.presence.presentAmong([id, ...playersOf(state)]);
    return present.has(id) ? [] : playersOf(state).filter((playerId) => !present.has(playerId));
  }
}
