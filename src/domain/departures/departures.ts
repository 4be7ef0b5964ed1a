import { Inject, Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Problem } from '../../platform/errors/problem';
import { atAnyLevel, LOGGER, type Logger } from '../../platform/logging/logger';
import type { Requester } from '../../platform/scheduling/requester';
import { Scheduler } from '../../platform/scheduling/scheduler';
import { Wakeups } from '../../platform/wakeups/wakeups';
import { BlocksRepository } from '../../store/blocks/blocks.repository';
import { accessTopic } from '../../store/changes/topics';
import { LiveGamesRepository } from '../../store/memberships/live-games.repository';
import { OPERATOR } from '../../store/players/caller';
import { mayPlay, PlayersRepository } from '../../store/players/players.repository';
import { KeysRepository } from '../../store/writing/keys.repository';
import type { Action } from '../games/decider';
import { GameWriter } from '../games/game-writer';
import { declineIfInvited, depart } from '../games/leaving';
import { type JobKind, Jobs } from '../jobs/jobs';
import { may, requirePermission } from '../permissions/permissions';
import { Removals } from '../removal/removals';

interface Departure {
  playerId: string;
}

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
  };

  /** Does all that `leaveGames` does, and also removes what the player wrote. */
  private readonly eraseFromGames: JobKind<Departure> = {
    name: 'erase-from-games',
    findItems: ({ playerId }, afterId, count) => this.removals.listGamesToErase(playerId, afterId, count),
    isWanted: () => Promise.resolve(true),
    process: async ({ playerId }, id) => {
      await this.leave(id, playerId);
      await this.removals.eraseFrom(id, playerId);
    },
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
    private readonly blocks: BlocksRepository,
    private readonly games: LiveGamesRepository,
    private readonly keys: KeysRepository,
    private readonly writer: GameWriter,
    private readonly removals: Removals,
    private readonly jobs: Jobs,
    private readonly wakeups: Wakeups,
    private readonly scheduler: Scheduler,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {
    jobs.register(this.leaveGames);
    jobs.register(this.eraseFromGames);
    jobs.register(this.declineInvitations);
  }

  async delete(playerId: string, requester: Requester, games: 'keep' | 'remove' = 'keep'): Promise<void> {
    const kind = games === 'remove' ? this.eraseFromGames : this.leaveGames;
    await this.shutOut(kind, playerId, requester, (transaction) => this.players.erase(playerId, transaction));
    // The operator must do it again after a restore.
    atAnyLevel(this.logger).info({ playerId, games }, 'Erased a player');
    if (games === 'keep') return;
    // Idempotency keys are texts of the player's too. They expire within a day, so they need no stored job.
    while (await this.scheduler.run(requester, () => this.keys.deleteSomeOf(playerId)));
  }

  ban(playerId: string, requester: Requester): Promise<void> {
    return this.shutOut(this.leaveGames, playerId, requester, (transaction) =>
      this.players.setBanned(playerId, true, transaction),
    );
  }

  async block(playerId: string, blockedId: string, requester: Requester): Promise<void> {
    const job = await this.scheduler.run(requester, async () => {
      requirePermission('player.block', blockedId, await this.blocks.countOthers(playerId, blockedId));
      await this.players.require(blockedId);
      return this.jobs.add(this.declineInvitations, { playerId, blockedId }, (transaction) =>
        this.blocks.add(playerId, blockedId, transaction),
      );
    });
    await this.jobs.runBatch(job, requester);
  }

  private async shutOut(
    kind: JobKind<Departure>,
    playerId: string,
    requester: Requester,
    store: (transaction: EntityManager) => Promise<void>,
  ): Promise<void> {
    const job = await this.scheduler.run(requester, () => this.jobs.add(kind, { playerId }, store));
    // Closes the player's streams.
    this.wakeups.publish([accessTopic(playerId)]);
    await this.jobs.runBatch(job, requester);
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
