import { Injectable } from '@nestjs/common';
import { randomBytes } from 'node:crypto';
import { DataSource, type EntityManager, IsNull } from 'typeorm';
import { GameEntity } from '../../games/game.entities';
import { lockCaller } from '../../players/players.repository';
import { IdempotencyKeyEntity } from '../../games/writing/idempotency-key.entity';

/** Links are signed, not stored. All that is kept is a secret for each game, and the keys of requests for links. */
@Injectable()
export class PictureLinksRepository {
  constructor(private readonly source: DataSource) {}

  async findSecret(gameId: string, manager = this.source.manager): Promise<string | undefined> {
    const game = await manager.findOne(GameEntity, {
      where: { id: gameId },
      select: { id: true, pictureSecret: true },
    });
    return game?.pictureSecret ?? undefined;
  }

  /** Of two requests that both find no secret, the first sets it. Gives nothing if the game is gone. */
  async findOrCreateSecret(transaction: EntityManager, gameId: string): Promise<string | undefined> {
    await transaction.update(
      GameEntity,
      { id: gameId, pictureSecret: IsNull() },
      { pictureSecret: randomBytes(32).toString('base64url') },
    );
    return this.findSecret(gameId, transaction);
  }

  /** Stores a key unless it has been used, and gives its first use. */
  async firstUseOf(transaction: EntityManager, use: IdempotencyKeyEntity): Promise<IdempotencyKeyEntity> {
    const { playerId, key } = use;
    await lockCaller(transaction, playerId);
    await transaction
      .createQueryBuilder()
      .insert()
      .into(IdempotencyKeyEntity)
      .values(use)
      .orIgnore()
      .execute();
    return (await transaction.findOneBy(IdempotencyKeyEntity, { playerId, key })) ?? use;
  }
}
