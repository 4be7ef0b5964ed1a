import { Inject, Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { isLive } from '../../engine/core/vocabulary';
import type { Game } from '../../games/game';
import { GameReader } from '../../games/game-reader';
import { depart } from '../../games/leaving';
import { LiveGamesRepository } from '../../games/lists/live-games.repository';
import { GameWriter } from '../../games/writing/game-writer';
import { Problem } from '../../platform/errors/problem';
import { type JobKind, Jobs } from '../../platform/jobs/jobs';
import { atAnyLevel, LOGGER, type Logger } from '../../platform/logger';
import type { Requester } from '../../platform/scheduling/requester';
import { accessTopic } from '../../platform/wakeups/topics';
import { Wakeups } from '../../platform/wakeups/wakeups';
import { type Caller, OPERATOR, OPERATOR_ID } from '../../players/caller';
import { Identities } from '../../players/identities';
import { requirePlayerPermission } from '../../players/permissions';
import { mayPlay, PlayersRepository } from '../../players/players.repository';
import { RemovalRepository } from './removal.repository';
import { RemovalService } from './removal.service';

interface Departure {
  playerId: string;
}

type ErasedGames = 'keep' | 'remove';

/** Erasures, and bans. Each ends a player's part in any number of games, and so is a stored job. */
@Injectable()
export class ErasureService {
  private readonly leaveGames: JobKind<Departure> = {
    name: 'leave-games',
    findItems: ({ playerId }, afterId, count) => this.games.listIds(playerId, afterId, count),
    isWanted: async ({ playerId }) => !mayPlay(await this.players.findNamed(playerId)),
    process: ({ playerId }, id) => this.leave(id, playerId),
    announce: ({ playerId }) => this.closeStreams(playerId),
  };

  private readonly erasePlayer: JobKind<Departure> = {
    ...this.leaveGames,
    name: 'erase-player',
    announce: ({ playerId }) => this.announceErasure(playerId, 'keep'),
  };

  /** Does all that `erasePlayer` does, and also removes what the player wrote. */
  private readonly eraseFromGames: JobKind<Departure> = {
    name: 'erase-from-games',
    findItems: ({ playerId }, afterId, count) => this.repository.listGamesToErase(playerId, afterId, count),
    isWanted: () => Promise.resolve(true),
    process: async ({ playerId }, id) => {
      await this.leave(id, playerId);
      await this.eraseFrom(id, playerId);
    },
    announce: ({ playerId }) => this.announceErasure(playerId, 'remove'),
    // Idempotency keys are texts of the player's too. They go last, since a move that was under way may store one.
    finish: async ({ playerId }) => ({ hasMore: await this.repository.deleteSomeTexts(playerId) }),
  };

  constructor(
    private readonly players: PlayersRepository,
    private readonly identities: Identities,
    private readonly games: LiveGamesRepository,
    private readonly repository: RemovalRepository,
    private readonly reader: GameReader,
    private readonly writer: GameWriter,
    private readonly removals: RemovalService,
    private readonly jobs: Jobs,
    private readonly wakeups: Wakeups,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {
    jobs.register(this.leaveGames);
    jobs.register(this.erasePlayer);
    jobs.register(this.eraseFromGames);
  }

  async deleteSelf(caller: Caller, requester: Requester, games?: ErasedGames): Promise<void> {
    requirePlayerPermission('player.delete', caller, await this.identities.isGuest(caller.id));
    await this.delete(caller.id, requester, games);
  }

  async deleteAny(id: string, requester: Requester, games?: ErasedGames): Promise<void> {
    if (id === OPERATOR_ID)
      throw new Problem('not-found', 'that id stands for the operator, and is no player');
    await this.players.require(id);
    await this.delete(id, requester, games);
  }

  private delete(playerId: string, requester: Requester, games: ErasedGames = 'keep'): Promise<void> {
    const kind = games === 'remove' ? this.eraseFromGames : this.erasePlayer;
    return this.jobs.start(kind.name, { playerId }, requester, (transaction) =>
      this.repository.erasePlayers(transaction, [playerId]),
    );
  }

  /** `storeBan` stores it, with whatever else the request changes. */
  ban(
    playerId: string,
    requester: Requester,
    storeBan: (transaction: EntityManager) => Promise<void>,
  ): Promise<void> {
    return this.jobs.start(this.leaveGames.name, { playerId }, requester, storeBan);
  }

  private closeStreams(playerId: string): void {
    this.wakeups.publish([accessTopic(playerId)]);
  }

  /** The operator must do it again after a restore, so the line does not wait in the log's buffer. */
  private announceErasure(playerId: string, games: ErasedGames): void {
    atAnyLevel(this.logger).info({ playerId, games }, 'Erased a player');
    this.logger.flush();
    this.closeStreams(playerId);
  }

  private leave(gameId: string, playerId: string): Promise<void> {
    return this.writer.updateIfThere(gameId, (referee, game) => depart(referee, game, playerId));
  }

  /**
   * Removes a game that is the player's alone, and otherwise clears any metadata that they wrote. Call it after they
   * have left the game, which ends it if nobody else is there.
   */
  private async eraseFrom(gameId: string, playerId: string): Promise<void> {
    const game = await this.reader.findIfVisible(gameId, { caller: OPERATOR });
    if (game?.createdBy === playerId) {
      if (await this.isCreatorsAlone(game)) return this.removals.remove(gameId, 'erasure');
      if (game.setup.diceMode === 'seeded')
        atAnyLevel(this.logger).warn(
          { gameId, playerId },
          'A game of an erased player stays with its chosen seed, because someone else played in it',
        );
    }
    // Its rematches are looked up only after a game is cleared, so they include one that was offered a moment ago.
    const pending = [gameId];
    for (const id of pending) {
      await this.repository.clearMetadata(id, playerId);
      pending.push(...(await this.repository.listRematchesWithText(id, playerId)));
    }
  }

  private async isCreatorsAlone({ id, createdBy, setup, state }: Game): Promise<boolean> {
    if (setup.imported) return true;
    return !isLive(state.status) && !(await this.repository.hasOtherPlayer(id, createdBy));
  }
}
