import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Clock } from '../../platform/clock';
import { Problem } from '../../platform/errors/problem';
import {
  creationCursor,
  type Page,
  pageOf,
  type PageQuery,
  readCreationCursor,
} from '../../platform/http/page';
import type { Caller } from '../caller';
import { Identities } from '../identities';
import { requirePlayerPermission } from '../permissions';
import { lockNamed, PlayersRepository } from '../players.repository';
import { unknownToken } from './credentials';
import type { TokenEntity } from './token.entity';
import type { NewToken, NewTokenDto, TokenInfo } from './tokens.dto';
import { issueToken, TokensRepository } from './tokens.repository';

const timesOf = ({
  expiresAt,
  replaceBy,
}: Pick<TokenEntity, 'expiresAt' | 'replaceBy'>): Pick<TokenInfo, 'expiresAt' | 'replaceBy'> => ({
  expiresAt: expiresAt?.toISOString() ?? null,
  replaceBy: replaceBy?.toISOString() ?? null,
});

const viewOf = (token: TokenEntity, caller: Caller): TokenInfo => ({
  id: token.id,
  label: token.label,
  ...timesOf(token),
  createdAt: token.createdAt.toISOString(),
  current: token.id === caller.token?.id,
});

const noSuchToken = (id: string): Problem => new Problem('not-found', `you have no token ${id}`);

@Injectable()
export class TokensService {
  constructor(
    private readonly source: DataSource,
    private readonly tokens: TokensRepository,
    private readonly players: PlayersRepository,
    private readonly identities: Identities,
    private readonly clock: Clock,
  ) {}

  /** For a player's own request. The new token cannot outlast theirs. */
  create({ id, token }: Caller, terms: NewTokenDto): Promise<NewToken> {
    return this.players.withCaller(id, (transaction) =>
      this.issueWithinCap(transaction, id, terms, token?.expiresAt),
    );
  }

  /** The operator may go past the cap, and so can always let a player back in. */
  createAsOperator(playerId: string, terms: NewTokenDto): Promise<NewToken> {
    return this.source.transaction(async (transaction) => {
      await lockNamed(transaction, playerId);
      return this.issue(transaction, playerId, terms);
    });
  }

  /** The transaction must hold the player. `latest` is the time by which the token must expire, if there is one. */
  async issueWithinCap(
    transaction: EntityManager,
    playerId: string,
    terms: NewTokenDto,
    latest?: Date | null,
  ): Promise<NewToken> {
    requirePlayerPermission('player.addToken', await this.tokens.countWorking(transaction, playerId));
    return this.issue(transaction, playerId, terms, latest);
  }

  async list(caller: Caller, { cursor, limit }: PageQuery): Promise<Page<TokenInfo>> {
    const page = pageOf(
      await this.tokens.listNewest(caller.id, readCreationCursor(cursor), limit + 1),
      limit,
      creationCursor,
    );
    return { ...page, items: page.items.map((token) => viewOf(token, caller)) };
  }

  async relabel(caller: Caller, id: string, label: string): Promise<TokenInfo> {
    const token = await this.tokens.relabel(caller.id, id, label);
    if (!token) throw noSuchToken(id);
    return viewOf(token, caller);
  }

  async revoke(caller: Caller, id: string): Promise<void> {
    if (id !== caller.token?.id && (await this.tokens.isLasting(caller.id, id)))
      requirePlayerPermission('player.revokeLastingToken', caller, await this.identities.isGuest(caller.id));
    if (!(await this.tokens.revoke(caller.id, id))) throw noSuchToken(id);
  }

  /** An operator who acts as a player has no token of theirs to replace, and so just gets one. */
  async replace(caller: Caller): Promise<{ token: string }> {
    const token = caller.token
      ? await this.tokens.offerReplacement(caller.secretHash)
      : (await this.players.withCaller(caller.id, (transaction) => this.issue(transaction, caller.id, {})))
          .token;
    if (!token) throw unknownToken();
    return { token };
  }

  private async issue(
    transaction: EntityManager,
    playerId: string,
    { label, expiresInSeconds = Infinity, replaceWithinSeconds }: NewTokenDto,
    latest?: Date | null,
  ): Promise<NewToken> {
    const expiry = Math.min(this.clock.now() + expiresInSeconds * 1000, latest?.getTime() ?? Infinity);
    const issued = await issueToken(transaction, playerId, this.clock.date(), {
      label,
      expiresAt: expiry === Infinity ? null : new Date(expiry),
      replaceBy: replaceWithinSeconds ? this.clock.date(replaceWithinSeconds * 1000) : null,
    });
    return { ...issued, ...timesOf(issued) };
  }
}
