import { Injectable } from '@nestjs/common';
import { type EntityManager, IsNull } from 'typeorm';
import { GameEntity } from '../games/game.entity';
import type { Change } from '../writing/change';
import { type Consequence, LostRace } from '../writing/consequence';

/** A game points to one rematch at most, and never to an aborted one. */
@Injectable()
export class UpdateRematchLinks implements Consequence {
  readonly on = ['created', 'ended'] as const;

  async apply(transaction: EntityManager, { game, isNew }: Change): Promise<void> {
    const { id, rematchOf, state } = game;
    if (rematchOf === null) return;
    if (isNew) {
      const { affected } = await transaction.update(
        GameEntity,
        { id: rematchOf, rematchId: IsNull() },
        { rematchId: id },
      );
      if (affected !== 1) throw new LostRace();
    }
    if (state.status === 'aborted')
      await transaction.update(GameEntity, { id: rematchOf, rematchId: id }, { rematchId: null });
  }
}
