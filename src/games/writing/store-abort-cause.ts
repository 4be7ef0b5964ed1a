import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { GameEntity } from '../game.entities';
import type { Change } from './change';
import type { Consequence } from './consequence';

@Injectable()
export class StoreAbortCause implements Consequence {
  readonly on = ['ended'] as const;

  async apply(transaction: EntityManager, { game: { id, abortedBecause } }: Change): Promise<void> {
    if (abortedBecause) await transaction.update(GameEntity, { id }, { abortedBecause });
  }
}
