import { Inject, Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Problem } from '../../platform/errors/problem';
import { atAnyLevel, LOGGER, type Logger } from '../../platform/logger';
import type { Requester } from '../../platform/scheduling/requester';
import { Wakeups } from '../../platform/wakeups/wakeups';
import { BlocksRepository } from '../../players/blocks/blocks.repository';
import { accessTopic } from '../../platform/wakeups/topics';
import { LiveGamesRepository } from '../../games/lists/live-games.repository';
import { type Caller, OPERATOR } from '../../players/caller';
import { Identities } from '../../players/identities';
import { lockCaller, mayPlay, PlayersRepository } from '../../players/players.repository';
import { KeysRepository } from '../../games/writing/keys.repository';
import type { Action } from '../../games/writing/decider';
import { GameWriter } from '../../games/writing/game-writer';
import { declineIfInvited, depart } from '../../games/leaving';
import { type JobKind, Jobs } from '../../platform/jobs/jobs';
import { may, requirePermission } from '../../games/permissions';
import { Removals } from './removals';

interface Departure {
  playerId: string;
}

type ErasedGames = 'keep' | 'remove';

interface Block extends Departure {
  blockedId: string;
}

/** Bans, deletions and blocks. Each ends a player's part in any number of games, and so is a stored job. */
@Injectable()
export class Departures {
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
    findItems: ({ playerId }, afterId, count) => this.removals.listGamesToErase(playerId, afterId, count),
    isWanted: () => Promise.resolve(true),
    process: async ({ playerId }, id) => {
      await this.leave(id, playerId);
      await this.removals.eraseFrom(id, playerId);
    },
    announce: ({ playerId }) => this.announceErasure(playerId, 'remove'),
    // Idempotency keys are texts of the player's too. They go last, since a move that was under way may store one.
    finish: async ({ playerId }) => ({ hasMore: await this.keys.deleteSomeOf(playerId) }),
  };

  private readonly declineInvitations: JobKind<Block> = {
    name: 'decline-invitations',
    findItems: ({ playerId, blockedId }, afterId, count) =>
      this.games.listIds(playerId, afterId, count, blockedId),
    isWanted: ({ playerId, blockedId }) => this.blocks.has(playerId, blockedId),
    process: ({ playerId }, id) =>
      this.update(id, (referee, game) => {
        if (may('game.decline', game, playerId)) declineIfInvited(referee, game, playerId);
      }),
  };

  constructor(
    private readonly players: PlayersRepository,
    private readonly identities: Identities,
    private readonly blocks: BlocksRepository,
    private readonly games: LiveGamesRepository,
    private readonly keys: KeysRepository,
    private readonly writer: GameWriter,
    private readonly removals: Removals,
    private readonly jobs: Jobs,
    private readonly wakeups: Wakeups,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {
    jobs.register(this.leaveGames);
    jobs.register(this.erasePlayer);
    jobs.register(this.eraseFromGames);
    jobs.register(this.declineInvitations);
  }

  async deleteSelf(caller: Caller, requester: Requester, games?: ErasedGames): Promise<void> {
    requirePermission('player.delete', caller, await this.identities.isGuest(caller.id));
    await this.delete(caller.id, requester, games);
  }

  delete(playerId: string, requester: Requester, games: ErasedGames = 'keep'): Promise<void> {
    const kind = games === 'remove' ? this.eraseFromGames : this.erasePlayer;
    return this.jobs.start(kind, { playerId }, requester, (transaction) =>
      this.players.erase(playerId, transaction),
    );
  }

  /** `storeBan` stores it, with whatever else the request changes. */
  ban(
    playerId: string,
    requester: Requester,
    storeBan: (transaction: EntityManager) => Promise<void>,
  ): Promise<void> {
    return this.jobs.start(this.leaveGames, { playerId }, requester, storeBan);
  }

  async block(playerId: string, blockedId: string, requester: Requester): Promise<void> {
    // The operator's row may not exist yet, and the permission has a better answer for it.
    if (blockedId !== OPERATOR.id) await this.players.require(blockedId);
    await this.jobs.start(
      this.declineInvitations,
      { playerId, blockedId },
      requester,
      async (transaction) => {
        await lockCaller(transaction, playerId);
        const otherBlocks = await this.blocks.countOthers(playerId, blockedId, transaction);
        requirePermission('player.block', blockedId, otherBlocks);
        await this.blocks.add(playerId, blockedId, transaction);
      },
    );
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
    return this.update(gameId, (referee, game) => depart(referee, game, playerId));
  }

  /** It commits even if the action adds no entry, and so starts again if the player is taking a seat just then. */
  private async update(gameId: string, action: Action): Promise<void> {
    try {
      await this.writer.update(gameId, { caller: OPERATOR }, action);
    } catch (error) {
      const isRemoved = error instanceof Problem && error.code === 'not-found';
      if (!isRemoved) throw error;
    }
  }
}
