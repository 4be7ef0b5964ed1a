import { Inject, Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { isLive } from '../../engine/core/vocabulary';
import { atAnyLevel, LOGGER, type Logger } from '../../platform/logger';
import { Wakeups } from '../../platform/wakeups/wakeups';
import { gameTopic } from '../../platform/wakeups/topics';
import type { Game } from '../../games/game';
import { OPERATOR } from '../../players/caller';
import { clearMetadataFrom, hasOtherPlayer, listGamesToErase } from './player-texts';
import { removeGames } from './remove-games';
import { GameReader } from '../../games/game-reader';
import { GameWriter } from '../../games/writing/game-writer';
import { abortByRules } from '../../games/leaving';
import { type AuthenticatedViewer, requirePermission } from '../../games/permissions';

const AS_OPERATOR = { caller: OPERATOR };

/** Removes single games on request, and what a deleted player wrote in them. */
@Injectable()
export class Removals {
  private readonly logger: Logger;

  constructor(
    private readonly source: DataSource,
    private readonly reader: GameReader,
    private readonly writer: GameWriter,
    private readonly wakeups: Wakeups,
    @Inject(LOGGER) logger: Logger,
  ) {
    this.logger = atAnyLevel(logger);
  }

  /** The abort is an ordinary write, so it takes its place among the moves, and none is accepted after it. */
  async removeAny(id: string): Promise<void> {
    if (isLive((await this.reader.findToChange(id, AS_OPERATOR)).state.status))
      await this.writer.update(id, AS_OPERATOR, (referee) => {
        if (isLive(referee.state.status)) abortByRules(referee);
      });
    await this.remove(id, 'operator');
  }

  async removeImport(id: string, viewer: AuthenticatedViewer): Promise<void> {
    requirePermission('game.remove', await this.reader.findToChange(id, viewer), viewer.caller.id);
    await this.remove(id, 'importer');
  }

  listGamesToErase(playerId: string, afterId: string | null, count: number): Promise<string[]> {
    return listGamesToErase(this.source.manager, playerId, afterId, count);
  }

  /**
   * Removes a game that is the player's alone, and otherwise clears any metadata that they wrote. Call it after they
   * have left the game, which ends it if nobody else is there.
   */
  async eraseFrom(gameId: string, playerId: string): Promise<void> {
    const game = await this.reader.findIfVisible(gameId, AS_OPERATOR);
    if (game?.createdBy === playerId) {
      if (await this.isCreatorsAlone(game)) return this.remove(gameId, 'erasure');
      if (game.setup.diceMode === 'seeded')
        this.logger.warn(
          { gameId, playerId },
          'A game of an erased player stays with its chosen seed, because someone else played in it',
        );
    }
    await clearMetadataFrom(this.source.manager, gameId, playerId);
  }

  private async isCreatorsAlone({ id, createdBy, setup, state }: Game): Promise<boolean> {
    if (setup.imported) return true;
    return !isLive(state.status) && !(await hasOtherPlayer(this.source.manager, id, createdBy));
  }

  private async remove(gameId: string, by: 'operator' | 'importer' | 'erasure'): Promise<void> {
    if ((await removeGames(this.source.manager, [gameId])) === 0) return;
    this.wakeups.publish([gameTopic(gameId)]);
    this.logger.info({ gameId, by }, 'Removed a game');
  }
}
