import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { DataSource, type EntityManager, IsNull, Not, type Repository } from 'typeorm';
import { lookupBatcher } from '../../platform/database/batcher';
import { Problem } from '../../platform/errors/problem';
import type { CreationCursor } from '../../platform/http/page';
import { Clock } from '../../platform/time/clock';
import { OPERATOR } from './caller';
import { nameColumns } from './name-search';
import { PlayerEntity } from './player.entity';
import { TokenEntity } from './token.entity';
import { type IssuedToken, issueToken } from './tokens.repository';

export type NamedPlayer = Pick<PlayerEntity, 'id' | 'name' | 'banned'>;

const NAMED_PLAYERS = 'SELECT id, name, banned FROM players WHERE id = ANY ($1)';

export type Newcomer = NamedPlayer & { blocksInviter: boolean };

const NEWCOMERS = `
  SELECT id, name, banned, EXISTS (SELECT FROM blocks WHERE player_id = players.id AND blocked_id = $2) AS "blocksInviter"
  FROM players WHERE id = ANY ($1)`;

export const readNewcomers = (
  manager: EntityManager,
  ids: string[],
  inviterId: string | null,
): Promise<Newcomer[]> => manager.query(NEWCOMERS, [ids, inviterId]);

export const newPlayer = (
  name: string | null,
  createdAt: Date,
  externalId: string | null = null,
): PlayerEntity => ({
  id: randomUUID(),
  ...nameColumns(name),
  nameLocked: false,
  externalId,
  banned: false,
  createdAt,
});

export const mayPlay = (player: NamedPlayer | undefined): boolean => Boolean(player?.name && !player.banned);

@Injectable()
export class PlayersRepository {
  private readonly players: Repository<PlayerEntity>;
  private readonly byId = lookupBatcher(
    (ids) => this.source.query<NamedPlayer[]>(NAMED_PLAYERS, [ids]),
    (player) => player.id,
  );

  constructor(
    private readonly source: DataSource,
    private readonly clock: Clock,
  ) {
    this.players = source.getRepository(PlayerEntity);
  }

  /** Returns the new player's first token. */
  signUp(player: PlayerEntity): Promise<IssuedToken> {
    return this.source.transaction(async (transaction) => {
      await transaction.insert(PlayerEntity, player);
      return issueToken(transaction, player.id, player.createdAt, {});
    });
  }

  async addOperator(): Promise<void> {
    await this.players
      .createQueryBuilder()
      .insert()
      .values({ ...newPlayer(null, this.clock.date()), ...OPERATOR })
      .orIgnore()
      .execute();
  }

  /** Throws `not-found` only if the id never existed: a deleted player is found too. */
  async require(id: string): Promise<PlayerEntity> {
    const player = await this.players.findOneBy({ id });
    if (!player) throw new Problem('not-found', `there is no player ${id}`);
    return player;
  }

  async requireLiving(id: string): Promise<PlayerEntity> {
    const player = await this.require(id);
    if (player.name === null) throw new Problem('not-found', `player ${id} has been deleted`);
    return player;
  }

  /** For the hot path: concurrent calls share one statement. */
  findNamed(id: string): Promise<NamedPlayer | undefined> {
    return this.byId.call(id);
  }

  listNewest(
    withBanned: boolean,
    before: CreationCursor | undefined,
    count: number,
  ): Promise<PlayerEntity[]> {
    const query = this.players.createQueryBuilder('player').where('player.name IS NOT NULL');
    if (!withBanned) query.andWhere('NOT player.banned');
    if (before) query.andWhere('(player.createdAt, player.id) < (:createdAt, :id)', before);
    return query.orderBy({ 'player.createdAt': 'DESC', 'player.id': 'DESC' }).limit(count).getMany();
  }

  /** A player who was deleted in the meantime stays so. */
  async rename(id: string, name: string): Promise<void> {
    await this.players.update({ id, name: Not(IsNull()) }, nameColumns(name));
  }

  async setBanned(id: string, banned: boolean, manager = this.source.manager): Promise<void> {
    await manager.update(PlayerEntity, { id }, { banned });
  }

  /** Events name a player only by id, so this erases the external id from them too. */
  async erase(id: string, transaction: EntityManager): Promise<void> {
    await transaction.update(PlayerEntity, { id }, { ...nameColumns(null), externalId: null });
    await transaction.delete(TokenEntity, { playerId: id });
  }
}
