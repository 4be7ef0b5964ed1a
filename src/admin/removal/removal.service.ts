import { Inject, Injectable } from '@nestjs/common';
import { isLive } from '../../engine/core/vocabulary';
import { GameReader } from '../../games/game-reader';
import { abortByRules } from '../../games/leaving';
import { type AuthenticatedViewer, requirePermission } from '../../games/permissions';
import { GameWriter } from '../../games/writing/game-writer';
import { atAnyLevel, LOGGER, type Logger } from '../../platform/logger';
import { gameTopic } from '../../platform/wakeups/topics';
import { Wakeups } from '../../platform/wakeups/wakeups';
import { OPERATOR } from '../../players/caller';
import { RemovalRepository } from './removal.repository';

const AS_OPERATOR = { caller: OPERATOR };

/** Removes single games on request. */
@Injectable()
export class RemovalService {
  private readonly logger: Logger;

  constructor(
    private readonly repository: RemovalRepository,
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

  /** For a game that has ended. */
  async remove(gameId: string, by: 'operator' | 'importer' | 'erasure'): Promise<void> {
    if ((await this.repository.removeGames([gameId])) === 0) return;
    this.wakeups.publish([gameTopic(gameId)]);
    this.logger.info({ gameId, by }, 'Removed a game');
  }
}
