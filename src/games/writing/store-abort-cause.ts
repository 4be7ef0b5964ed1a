import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { GameEntity } from '../game.entities';
import type { Change, Consequence } from './change';

@Injectable()
export class StoreAbortCause implements Consequence {
  readonly on = ['ended'] as const;

  async apply(transaction: EntityManager, { game: { id, abortedBecause } }: Change): Promise<void> {
    if (abortedBecause) await transaction.update(GameEntity, { id }, { abortedBecause });
  }
}
