import { Injectable } from '@nestjs/common';
import { requirePermission } from '../../domain/permissions/permissions';
import { Problem } from '../../platform/errors/problem';
import {
  creationCursor,
  type Page,
  pageOf,
  type PageQuery,
  readCreationCursor,
} from '../../platform/http/page';
import { Clock } from '../../platform/time/clock';
import type { Caller } from '../../store/players/caller';
import { TokensRepository } from '../../store/players/tokens.repository';
import { unknownToken } from '../routing/credentials';
import type { NewTokenDto } from './tokens.dto';
import type { NewToken, TokenInfo } from './tokens.schemas';

@Injectable()
export class TokensService {
  constructor(
    private readonly tokens: TokensRepository,
    private readonly clock: Clock,
  ) {}

  /** For a player's own request. The operator may go past the cap, and so can always let a player back in. */
  async issueWithinCap(playerId: string, terms: NewTokenDto, latest?: Date | null): Promise<NewToken> {
    requirePermission('player.addToken', await this.tokens.countWorking(playerId));
    return this.issue(playerId, terms, latest);
  }

  /** `latest` is the time by which it must expire, if there is one. */
  async issue(
    playerId: string,
    { label, expiresInSeconds = Infinity }: NewTokenDto,
    latest?: Date | null,
  ): Promise<NewToken> {
    const expiry = Math.min(this.clock.now() + expiresInSeconds * 1000, latest?.getTime() ?? Infinity);
    const issued = await this.tokens.issue(playerId, {
      label,
      expiresAt: expiry === Infinity ? null : new Date(expiry),
    });
    return { ...issued, expiresAt: issued.expiresAt?.toISOString() ?? null };
  }

  async list(caller: Caller, { cursor, limit }: PageQuery): Promise<Page<TokenInfo>> {
    const page = pageOf(
      await this.tokens.listNewest(caller.id, readCreationCursor(cursor), limit + 1),
      limit,
      creationCursor,
    );
    const items = page.items.map(({ id, label, expiresAt, createdAt }) => ({
      id,
      label,
      expiresAt: expiresAt?.toISOString() ?? null,
      createdAt: createdAt.toISOString(),
      current: id === caller.token?.id,
    }));
    return { ...page, items };
  }

  async revoke(caller: Caller, id: string): Promise<void> {
    if (!(await this.tokens.revoke(caller.id, id))) throw new Problem('not-found', `you have no token ${id}`);
  }

  /** An operator who acts as a player has no token of theirs to replace, and so just gets one. */
  async replace(caller: Caller): Promise<{ token: string }> {
    const token = caller.token
      ? await this.tokens.offerReplacement(caller.secretHash)
      : (await this.issue(caller.id, {})).token;
    if (!token) throw unknownToken();
    return { token };
  }
}
