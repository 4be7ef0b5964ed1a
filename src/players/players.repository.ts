import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import {
  DataSource,
  type EntityManager,
  IsNull,
  Not,
  type Repository,
  type SelectQueryBuilder,
} from 'typeorm';
import { Clock } from '../platform/clock';
import { lookupBatcher } from '../platform/database/batcher';
import { Problem } from '../platform/errors/problem';
import type { CreationCursor } from '../platform/http/page';
import { hashToken, newToken } from '../platform/text/secrets';
import { OPERATOR, OPERATOR_ID } from './caller';
import { FOLDED_NAME, LAST_CHARACTER, nameColumns, type NameCursor } from './name-search';
import { PlayerEntity } from './player.entity';

export type NamedPlayer = Pick<PlayerEntity, 'id' | 'name' | 'banned' | 'isBot'>;

const NAMED_PLAYERS = 'SELECT id, name, banned, is_bot AS "isBot" FROM players WHERE id = ANY ($1)';

const SIGN_UP = `
  WITH player AS (INSERT INTO players (id, name, folded_name, is_bot, created_at) VALUES ($1, $2, $3, $4, $5))
  INSERT INTO tokens (id, player_id, hash, created_at) VALUES ($6, $1, $7, $5)`;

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
export type PlayerFilter = Partial<Pick<PlayerEntity, 'banned' | 'isBot'>> & { ids?: string[] };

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

/**
 * Holds a player's row until the commit, and gives nothing if they are deleted. So an erasure either comes first, or
 * waits and then finds what the transaction wrote. A transaction that also locks a game does that first.
 */
export const lockLiving = (
  transaction: EntityManager,
  which: { id: string } | { externalId: string },
): Promise<PlayerEntity | null> =>
  transaction.findOne(PlayerEntity, {
    where: { ...which, name: Not(IsNull()) },
    lock: { mode: 'for_no_key_update' },
  });

const callerDeleted = (id: string): Problem =>
  new Problem('unauthenticated', `player ${id} has been deleted`);

/** `lockLiving` for whoever sent the request, who may be the operator. */
export async function lockCaller(transaction: EntityManager, id: string): Promise<void> {
  if (id !== OPERATOR_ID && !(await lockLiving(transaction, { id }))) throw callerDeleted(id);
}

/** `lockLiving` for a player whom the request names. */
export async function lockNamed(transaction: EntityManager, id: string): Promise<PlayerEntity> {
  const player = await lockLiving(transaction, { id });
  if (!player) throw new Problem('not-found', `there is no player ${id}, or they have been deleted`);
  return player;
}

export interface PlayerChanges {
  name?: string;
  nameLocked?: boolean;
  banned?: boolean;
  isBot?: boolean;
}

/** For a player whom the transaction has locked. */
export async function updatePlayer(
  transaction: EntityManager,
  id: string,
  { name, ...flags }: PlayerChanges,
): Promise<void> {
  const columns = { ...flags, ...(name && nameColumns(name)) };
  if (Object.values(columns).some((value) => value !== undefined))
    await transaction.update(PlayerEntity, { id }, columns);
}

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

  /** Returns the new player's first token. It is one statement, since a crowd often signs up from one address. */
  async signUp({ id, name, foldedName, isBot, createdAt }: PlayerEntity): Promise<string> {
    const token = newToken();
    await this.source.query(SIGN_UP, [
      id,
      name,
      foldedName,
      isBot,
      createdAt,
      randomUUID(),
      hashToken(token),
    ]);
    return token;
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

  /** Runs `work` in a transaction that holds the caller, so a refusal stores nothing and no erasure comes between. */
  withCaller<T>(
    id: string,
    work: (transaction: EntityManager, player: PlayerEntity) => Promise<T>,
  ): Promise<T> {
    return this.source.transaction(async (transaction) => {
      const player = await lockLiving(transaction, { id });
      if (!player) throw callerDeleted(id);
      return work(transaction, player);
    });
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

  private living({ ids, banned, isBot }: PlayerFilter): SelectQueryBuilder<PlayerEntity> {
    const query = this.players.createQueryBuilder('player').where('player.name IS NOT NULL');
    if (ids) query.andWhere('player.id = ANY (:ids)', { ids });
    if (banned !== undefined) query.andWhere({ banned });
    return isBot === undefined ? query : query.andWhere({ isBot });
  }
}

/**
 * Waits for every open transaction that is adding this player to a game. Each holds a share lock on the player's row,
 * through the foreign key of the new membership. So after a ban or block is committed and this has returned, every game
 * that got past it can be found, and every later one sees it and is refused.
 */
export async function waitForConcurrentJoins(manager: EntityManager, playerId: string): Promise<void> {
  await manager.query('SELECT FROM players WHERE id = $1 FOR UPDATE', [playerId]);
}
