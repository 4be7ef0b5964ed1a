import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, IsNull } from 'typeorm';
import type { Game } from '../game';
import { GameEntity } from '../game.entities';

export interface Postponement {
  game: Game;
  wakeAt: Date | null;
}

const POSTPONE = `
  WITH unmoved AS (
    SELECT id, wanted."wakeAt"
    FROM json_to_recordset($1) AS wanted (id uuid, seq integer, "wakeAt" timestamptz) JOIN games USING (id, seq)
    FOR NO KEY UPDATE OF games SKIP LOCKED
  ) UPDATE games SET wake_at = "wakeAt" FROM unmoved WHERE games.id = unmoved.id`;

/** A game's wake time says when the sweeper must next look at it. */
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

  /** Leaves out a game that has moved since it was read, or is moving now, because its deadline may then be earlier. */
  async postpone(postponements: Postponement[]): Promise<void> {
    const rows = postponements.map(({ game, wakeAt }) => ({ id: game.id, seq: game.state.seq, wakeAt }));
    await this.source.query(POSTPONE, [JSON.stringify(rows)]);
  }

  /** Runs `prompt` and postpones, unless the game has moved or another instance has done it. */
  remind(
    game: GameEntity,
    wakeAt: Date | null,
    prompt: (transaction: EntityManager, game: Game) => Promise<unknown>,
  ): Promise<void> {
    const { id, state, remindedOf } = game;
    return this.source.transaction(async (transaction) => {
      const unchanged = { id, seq: state.seq, remindedOf: remindedOf ?? IsNull() };
      const { affected } = await transaction.update(GameEntity, unchanged, {
        remindedOf: state.decisionSince,
        wakeAt,
      });
      if (affected !== 1) return;
      // Read again under the lock, in case its metadata was erased in the meantime.
      await prompt(transaction, await transaction.findOneByOrFail(GameEntity, { id }));
    });
  }
}
