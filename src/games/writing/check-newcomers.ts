import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { playersOf, seatsOf } from '../../engine/referee/state';
import { OPERATOR_ID } from '../../players/caller';
import { lockCaller, readNewcomers } from '../../players/players.repository';
import { membersOf } from '../game';
import { requirePermission } from '../permissions';
import type { Change, Consequence } from './change';

/**
 * Refuses a seat, a new game or an import to anyone who is deleted or banned, and a seat to anyone who blocks the creator
 * of a new game. It runs inside the transaction, after the memberships are stored, so that it cannot miss a ban or
 * block: see `waitForConcurrentJoins`. It also keeps a deleted player's abort from storing an idempotency key.
 */
@Injectable()
export class CheckNewcomers implements Consequence {
  readonly on = ['created', 'seated', 'ended'] as const;

  async apply(transaction: EntityManager, { before, game, isNew, wish, key }: Change): Promise<void> {
    // An erasure changes no waiting game in which its player has no seat, so their abort would not lose the race.
    if (key && before.state.status === 'waiting' && game.state.status === 'aborted')
      await lockCaller(transaction, key.playerId);
    const ids = isNew
      ? membersOf(game).filter((id) => id !== OPERATOR_ID)
      : playersOf(game.state).filter((id) => seatsOf(before.state, id).length === 0);
    if (ids.length === 0) return;
    const inviterId = isNew ? game.createdBy : null;
    for (const newcomer of await readNewcomers(transaction, ids, game.createdBy)) {
      requirePermission('player.beSeated', newcomer, inviterId);
      if (!wish) requirePermission('player.beHosted', newcomer, game);
    }
  }
}
