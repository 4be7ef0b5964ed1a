import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { GameEntity } from '../games/game.entities';
import { type Change, type Consequence, LostRace } from '../games/writing/change';

/** Fails if the old game has a rematch already, is removed, or has lost the metadata that the rematch copied. */
const LINK = `
  UPDATE games SET rematch_id = $2
  WHERE id = $1 AND rematch_id IS NULL AND (NOT $3 OR setup -> 'metadata' IS NOT NULL)`;

/** A game points to one rematch at most, and never to an aborted one. */
@Injectable()
export class UpdateRematchLinks implements Consequence {
  readonly on = ['created', 'ended'] as const;

  async apply(transaction: EntityManager, { game, isNew }: Change): Promise<void> {
    const { id, rematchOf, setup, state } = game;
    if (rematchOf === null) return;
    if (isNew) {
      const hasMetadata = setup.metadata !== undefined;
      const [, linked] = await transaction.query<[unknown, number]>(LINK, [rematchOf, id, hasMetadata]);
      if (linked !== 1) throw new LostRace();
    }
    if (state.status === 'aborted')
      await transaction.update(GameEntity, { id: rematchOf, rematchId: id }, { rematchId: null });
  }
}
