import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { DataSource, type EntityManager, IsNull, type Repository, type SelectQueryBuilder } from 'typeorm';
import { lookupBatcher } from '../../platform/database/batcher';
import type { CreationCursor } from '../../platform/http/page';
import { RowExpiry } from '../../platform/jobs/row-expiry';
import { hashToken, newToken } from '../../platform/text/secrets';
import { Clock } from '../../platform/clock';
import { Wakeups } from '../../platform/wakeups/wakeups';
import { accessTopic } from '../../platform/wakeups/topics';
import { TokenEntity } from './token.entity';

export interface TokenOwner {
  tokenId: string;
  hash: string;
  /** It is a replacement, and this is its first use. */
  isNew: boolean;
  expiresAt: Date | null;
  playerId: string;
  name: string | null;
  banned: boolean;
  isBot: boolean;
}

export interface IssuedToken {
  id: string;
  token: string;
  label: string | null;
  expiresAt: Date | null;
  replaceBy: Date | null;
}

export type TokenTerms = Partial<Pick<IssuedToken, 'label' | 'expiresAt' | 'replaceBy'>>;

const OWNERS = `
  SELECT t.id AS "tokenId", t.hash, t."isNew", t.expires_at AS "expiresAt", p.id AS "playerId", p.name, p.banned,
    p.is_bot AS "isBot"
  FROM (
    SELECT id, hash, false AS "isNew", LEAST(expires_at, replace_by) AS expires_at, player_id
    FROM tokens WHERE hash = ANY ($1)
    UNION ALL
    SELECT id, next_hash, true, expires_at, player_id
    FROM tokens WHERE next_hash = ANY ($1) AND (replace_by IS NULL OR replace_by > $2)
  ) AS t JOIN players p ON p.id = t.player_id`;

/** For a player whom the transaction has locked: see `lockLiving`. */
export async function issueToken(
  manager: EntityManager,
  playerId: string,
  createdAt: Date,
  { label = null, expiresAt = null, replaceBy = null }: TokenTerms,
): Promise<IssuedToken> {
  const [id, token] = [randomUUID(), newToken()];
  await manager.insert(TokenEntity, {
    id,
    playerId,
    hash: hashToken(token),
    label,
    createdAt,
    expiresAt,
    replaceBy,
  });
  return { id, token, label, expiresAt, replaceBy };
}

@Injectable()
export class TokensRepository implements OnApplicationBootstrap {
  private readonly tokens: Repository<TokenEntity>;
  private readonly owners = lookupBatcher(
    (hashes) => this.source.query<TokenOwner[]>(OWNERS, [hashes, this.clock.date()]),
    (owner) => owner.hash,
  );

  constructor(
    private readonly source: DataSource,
    private readonly wakeups: Wakeups,
    private readonly clock: Clock,
    private readonly expiry: RowExpiry,
  ) {
    this.tokens = source.getRepository(TokenEntity);
  }

  onApplicationBootstrap(): void {
    this.expiry.register('tokens', 'expires_at', 0);
    this.expiry.register('tokens', 'replace_by', 0);
  }

  /** For the hot path: concurrent calls share one statement. */
  findOwner(hash: string): Promise<TokenOwner | undefined> {
    return this.owners.call(hash);
  }

  async findHash(id: string): Promise<string | undefined> {
    return (await this.tokens.findOneBy({ id }))?.hash;
  }

  countWorking(transaction: EntityManager, playerId: string): Promise<number> {
    return this.workingTokensOf(playerId, transaction).getCount();
  }

  isLasting(playerId: string, id: string): Promise<boolean> {
    return this.tokens.existsBy({ playerId, id, expiresAt: IsNull() });
  }

  listNewest(playerId: string, before: CreationCursor | undefined, count: number): Promise<TokenEntity[]> {
    const query = this.workingTokensOf(playerId);
    if (before) query.andWhere('(token.createdAt, token.id) < (:createdAt, :id)', before);
    return query.orderBy({ 'token.createdAt': 'DESC', 'token.id': 'DESC' }).limit(count).getMany();
  }

  /** Gives nothing if the token was retired in the meantime. */
  async offerReplacement(hash: string): Promise<string | undefined> {
    const token = newToken();
    const { affected } = await this.tokens.update({ hash }, { nextHash: hashToken(token) });
    return affected === 1 ? token : undefined;
  }

  async promote({ hash, playerId }: TokenOwner): Promise<void> {
    await this.tokens.update({ nextHash: hash }, { hash, nextHash: null, replaceBy: null });
    this.wakeups.publish([accessTopic(playerId)]);
  }

  /** Gives nothing if the player has no such token, or if it has expired. */
  async relabel(playerId: string, id: string, label: string): Promise<TokenEntity | null> {
    const token = await this.workingTokensOf(playerId).andWhere({ id }).getOne();
    if (!token) return null;
    await this.tokens.update({ id }, { label });
    return { ...token, label };
  }

  /** False if the player has no such token. */
  async revoke(playerId: string, id: string): Promise<boolean> {
    const { affected } = await this.tokens.delete({ playerId, id });
    this.wakeups.publish([accessTopic(playerId)]);
    return affected === 1;
  }

  private workingTokensOf(playerId: string, manager = this.source.manager): SelectQueryBuilder<TokenEntity> {
    return manager
      .createQueryBuilder(TokenEntity, 'token')
      .where({ playerId })
      .andWhere("LEAST(token.expiresAt, token.replaceBy, 'infinity') > :now", {
        now: this.clock.date(),
      });
  }
}
