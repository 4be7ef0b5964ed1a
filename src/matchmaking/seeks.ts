// A table is chosen with no lock held. The transaction that seats the seeker then locks the queue and chooses again, and
// is rolled back if the answer differs. So the requests to one queue end as if they had come one after another.
//
// A player may wait in several queues, but only the first fast game that fills may start. That game's transaction
// deletes their fast seeks. A second game that fills at the same moment waits for those rows, finds its own gone, and is
// rolled back.
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { playersOf } from '../engine/referee/state';
import type { Game } from '../games/game';
import { requirePermission } from '../games/permissions';
import { isFast, type Wish } from '../games/queue';
import { WaitingRoom } from '../games/waiting-room';
import { type Change, type Consequence, LostRace, type Transition } from '../games/writing/change';
import { OPERATOR } from '../players/caller';
import { SeeksRepository } from './seeks.repository';

const affectsSeeks = ({ before, game: { queue, setup, state } }: Change): boolean =>
  before.state.status === 'waiting' &&
  (queue !== null || (isFast(setup) && !setup.imported && state.status === 'active'));

const newcomerOf = ({ before, game, wish }: Change): string | undefined =>
  wish?.playerId ?? playersOf(game.state).find((id) => !playersOf(before.state).includes(id));

@Injectable()
export class UpdateSeeks implements Consequence {
  readonly on = ['seated', 'ended'] as const;

  constructor(
    private readonly seeks: SeeksRepository,
    private readonly waitingRoom: WaitingRoom,
  ) {}

  async apply(transaction: EntityManager, change: Change, transitions: Transition[]): Promise<void> {
    if (!affectsSeeks(change)) return;
    const { before, game, isNew } = change;
    if (game.queue === null) return void (await this.seeks.take(transaction, game));
    // Asking again can change the set-up without adding an entry, which the commit itself would not notice.
    if (!isNew && !(await this.seeks.storeSetup(transaction, before, game))) throw new LostRace();
    const playerId = newcomerOf(change);
    const waiting = game.state.status === 'waiting' ? playersOf(game.state) : [];
    if (!playerId) return this.seeks.keepOnly(transaction, game.id, waiting);

    await this.seeks.lock(transaction, game.queue);
    if (!isNew && (await this.seeks.findUnfit(before, transaction)).length > 0) throw new LostRace();
    const { wish = await this.admit(transaction, playerId, game) } = change;
    if (change.wish && (await this.seeks.choose(wish, game, transaction)) !== (isNew ? null : game.id))
      throw new LostRace();
    if (!transitions.includes('started')) return this.seeks.store(transaction, wish, game);
    if ((await this.seeks.take(transaction, game)) < playersOf(before.state).length) throw new LostRace();
  }

  /** Frees the seats whose seeks the change withdrew. A join does that too, if this never runs. */
  async afterCommit(change: Change): Promise<void> {
    const playerIds = playersOf(change.game.state);
    if (change.game.ratingChanges) await this.seeks.copyPoints(playerIds);
    if (!affectsSeeks(change) || !(newcomerOf(change) || change.game.state.status === 'active')) return;
    for (const id of await this.seeks.findWithdrawn(playerIds))
      await this.waitingRoom.open(id, { caller: OPERATOR });
  }

  /** Whoever picks a table by hand accepts bots if one sits there, and asks for nothing else. */
  private async admit(transaction: EntityManager, playerId: string, game: Game): Promise<Wish> {
    const wish = { playerId, acceptBots: await this.seeks.hasBots(transaction, game) };
    requirePermission('game.joinSeekers', await this.seeks.fits(transaction, wish, game));
    return wish;
  }
}
