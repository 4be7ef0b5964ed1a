import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import {
  DataSource,
  type EntityManager,
  IsNull,
  Not,
  type Repository,
  type SelectQueryBuilder,
} from 'typeorm';
import { lookupBatcher } from '../../platform/database/batcher';
import { Problem } from '../../platform/errors/problem';
import type { CreationCursor } from '../../platform/http/page';
import { Clock } from '../../platform/time/clock';
import { OPERATOR } from './caller';
import { FOLDED_NAME, LAST_CHARACTER, nameColumns, type NameCursor } from './name-search';
import { PlayerEntity } from './player.entity';
import { TokenEntity } from './token.entity';
import { type IssuedToken, issueToken } from './tokens.repository';

export type NamedPlayer = Pick<PlayerEntity, 'id' | 'name' | 'banned' | 'isBot'>;

const NAMED_PLAYERS = 'SELECT id, name, banned, is_bot AS "isBot" FROM players WHERE id = ANY ($1)';

export type Newcomer = NamedPlayer & { blocksCreator: boolean; isBlockedByCreator: boolean };

const NEWCOMERS = `
  SELECT id, name, banned, is_bot AS "isBot",
    EXISTS (SELECT FROM blocks WHERE player_id = players.id AND blocked_id = $2) AS "blocksCreator",
    EXISTS (SELECT FROM blocks WHERE player_id = $2 AND blocked_id = players.id) AS "isBlockedByCreator"
  FROM players WHERE id = ANY ($1)`;

export const readNewcomers = (
  manager: EntityManager,
  ids: string[],
  creatorId: string,
): Promise<Newcomer[]> => manager.query(NEWCOMERS, [ids, creatorId]);

/** An absent field lets both kinds through. */
export type PlayerFilter = Partial<Pick<PlayerEntity, 'banned' | 'isBot'>>;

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
  isBot: false,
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

  async botsAmong(ids: string[]): Promise<string[]> {
    const players = await Promise.all(ids.map((id) => this.findNamed(id)));
    return ids.filter((_id, index) => players[index]?.isBot);
  }

  listNewest(
    filter: PlayerFilter,
    before: CreationCursor | undefined,
    count: number,
  ): Promise<PlayerEntity[]> {
    const query = this.living(filter);
    if (before) query.andWhere('(player.createdAt, player.id) < (:createdAt, :id)', before);
    return query.orderBy({ 'player.createdAt': 'DESC', 'player.id': 'DESC' }).limit(count).getMany();
  }

  /** Those whose folded name starts with `prefix`, in that order. The cursor must be one of them. */
  listByName(
    prefix: string,
    filter: PlayerFilter,
    after: NameCursor | undefined,
    count: number,
  ): Promise<PlayerEntity[]> {
    // A range, and not LIKE, so that no character has a special meaning.
    return this.living(filter)
      .andWhere(after ? `(${FOLDED_NAME}, id) > (:foldedName, :id)` : `${FOLDED_NAME} >= :prefix`, {
        ...after,
        prefix,
      })
      .andWhere(`${FOLDED_NAME} < :end`, { end: prefix + LAST_CHARACTER })
      .orderBy({ [FOLDED_NAME]: 'ASC', 'player.id': 'ASC' })
      .limit(count)
      .getMany();
  }

  /**
   * Gives false, and changes nothing, if the name is locked or the player is deleted. The statement checks both itself,
   * so that a rename which is under way cannot undo either.
   */
  async rename(id: string, name: string): Promise<boolean> {
    const { affected } = await this.players.update(
      { id, name: Not(IsNull()), nameLocked: false },
      nameColumns(name),
    );
    return affected === 1;
  }

  /** The operator's change, which a lock does not stop. It is one statement, so no rename comes between name and lock. */
  async moderateName(
    id: string,
    { name, nameLocked }: { name?: string; nameLocked?: boolean },
  ): Promise<void> {
    if (name === undefined && nameLocked === undefined) return;
    await this.players.update({ id, name: Not(IsNull()) }, { ...(name && nameColumns(name)), nameLocked });
  }

  async markAsBot(id: string): Promise<void> {
    await this.players.update({ id }, { isBot: true });
  }

  async setBanned(id: string, banned: boolean, manager = this.source.manager): Promise<void> {
    await manager.update(PlayerEntity, { id }, { banned });
  }

  /** Events name a player only by id, so this erases the external id from them too. */
  async erase(id: string, transaction: EntityManager): Promise<void> {
    await transaction.update(PlayerEntity, { id }, { ...nameColumns(null), externalId: null });
    await transaction.delete(TokenEntity, { playerId: id });
  }

  private living({ banned, isBot }: PlayerFilter): SelectQueryBuilder<PlayerEntity> {
    const query = this.players.createQueryBuilder('player').where('player.name IS NOT NULL');
    if (banned !== undefined) query.andWhere({ banned });
    return isBot === undefined ? query : query.andWhere({ isBot });
  }
}
