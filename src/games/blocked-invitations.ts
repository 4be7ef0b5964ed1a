import { Injectable } from '@nestjs/common';
import { type JobKind, Jobs } from '../platform/jobs/jobs';
import { BlocksRepository } from '../players/blocks/blocks.repository';
import { type Block, DECLINE_INVITATIONS } from '../players/blocks/blocks.service';
import { declineIfInvited } from './leaving';
import { LiveGamesRepository } from './lists/live-games.repository';
import { may } from './permissions';
import { GameWriter } from './writing/game-writer';

/** Declines the invitations that a player has from someone whom they have just blocked. */
@Injectable()
export class BlockedInvitations implements JobKind<Block> {
  readonly name = DECLINE_INVITATIONS;

  constructor(
    private readonly games: LiveGamesRepository,
    private readonly blocks: BlocksRepository,
    private readonly writer: GameWriter,
    jobs: Jobs,
  ) {
    jobs.register(this);
  }

  findItems({ playerId, blockedId }: Block, afterId: string | null, count: number): Promise<string[]> {
    return this.games.listIds(playerId, afterId, count, blockedId);
  }

  isWanted({ playerId, blockedId }: Block): Promise<boolean> {
    return this.blocks.has(playerId, blockedId);
  }

  process({ playerId }: Block, id: string): Promise<void> {
    return this.writer.updateIfThere(id, (referee, game) => {
      if (may('game.decline', game, playerId)) declineIfInvited(referee, game, playerId);
    });
  }
}
