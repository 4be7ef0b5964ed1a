import { Injectable } from '@nestjs/common';
import { DataSource, IsNull } from 'typeorm';
import { playerInTurn } from '../../engine/referee/state';
import { eventAbout } from '../events/event';
import { addToOutbox } from '../events/record-events';
import type { Game } from '../games/game';
import { GameEntity } from '../games/game.entity';

@Injectable()
export class WakeTimesRepository {
  constructor(private readonly source: DataSource) {}

  /** A game whose row is locked is left for a later sweep, so that it holds up no other clock. */
  findToWake(now: number, count: number): Promise<GameEntity[]> {
    const due =
      'SELECT id FROM games WHERE wake_at <= :now ORDER BY wake_at LIMIT :count FOR SHARE SKIP LOCKED';
    return this.source.manager
      .createQueryBuilder(GameEntity, 'game')
      .where(`game.id = ANY (ARRAY(${due}))`, { now: new Date(now), count })
      .getMany();
  }

  /** Does nothing if the game has moved since it was read, because its deadline may then be earlier. */
  async postpone({ id, state }: Game, wakeAt: Date | null): Promise<void> {
    await this.source.manager.update(GameEntity, { id, seq: state.seq }, { wakeAt });
  }

  /** Stores `turn.waiting` and postpones, unless the game has moved or another instance has done it. */
  remind(game: GameEntity, wakeAt: Date | null, now: Date): Promise<void> {
    const { id, state, remindedOf } = game;
    return this.source.transaction(async (transaction) => {
      const unchanged = { id, seq: state.seq, remindedOf: remindedOf ?? IsNull() };
      const { affected } = await transaction.update(GameEntity, unchanged, {
        remindedOf: state.decisionSince,
        wakeAt,
      });
      if (affected === 1)
        await addToOutbox(transaction, [eventAbout(game, 'turn.waiting', now, playerInTurn(state))]);
    });
  }
}
