import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Clock } from '../../platform/clock';
import { Problem } from '../../platform/errors/problem';
import { uuidIn } from '../../platform/routing/path.params';
import { ACT_AS } from '../../platform/routing/route-policy';
import { Settings } from '../../platform/settings/settings';
import { hashToken } from '../../platform/text/secrets';
import { type Caller, OPERATOR, OPERATOR_ID, type Someone } from '../caller';
import { PlayersRepository } from '../players.repository';
import { TokensRepository } from './tokens.repository';

/**
 * The operator's keys. They are compared as hashes, so the time that a comparison takes reveals nothing about a key.
 */
@Injectable()
export class AdminKeys {
  readonly hashes: string[];

  constructor({ adminKeys }: Settings) {
    this.hashes = adminKeys.map(hashToken);
  }

  /**
   * A key's name in the log. It is the start of a second hash, because the first hash signs tickets and must stay
   * secret.
   */
  nameOf(secretHash: string): string | undefined {
    return this.hashes.includes(secretHash) ? hashToken(secretHash).slice(0, 8) : undefined;
  }
}

const CALLERS_CACHED = 10_000;

export const unknownToken = (): Problem =>
  new Problem(
    'unauthenticated',
    'that token or key is not known: it is mistyped, was replaced, or its player was deleted',
  );

export const bannedPlayer = (id: string): Problem =>
  new Problem('banned', `player ${id} is banned by the operator of this server`);

/** The hash of the bearer token or key, or null if the header has another form. */
export function secretHashIn(authorization: string): string | null {
  const secret = /^bearer +(\S+)$/i.exec(authorization)?.[1];
  return secret ? hashToken(secret) : null;
}

/** Whether the header's secret has the form of a player's token, and so is not a mistyped admin key. */
export const hasPlayerToken = (authorization = ''): boolean => / taba_[\w-]{43}$/.test(authorization);

const actAsOf = ({ id, adminKey }: Caller): string | undefined =>
  adminKey && id !== OPERATOR_ID ? id : undefined;

/** Says who sent a token or key. No answer rests on the cache alone, so a ban or a revocation holds at once everywhere. */
@Injectable()
export class Credentials {
  private readonly cache = new LRUCache<string, Caller>({ max: CALLERS_CACHED });

  constructor(
    private readonly tokens: TokensRepository,
    private readonly players: PlayersRepository,
    private readonly adminKeys: AdminKeys,
    private readonly clock: Clock,
  ) {}

  /** `actAs` is the id of the player as whom an admin key acts. */
  async identify(secretHash: string, actAs?: string): Promise<Caller> {
    const adminKey = this.adminKeys.nameOf(secretHash);
    if (adminKey) return { ...(await this.actedFor(actAs)), secretHash, adminKey };
    const player = await this.fromToken(secretHash);
    if (actAs !== undefined)
      throw new Problem('not-allowed', `the header ${ACT_AS} takes an admin key, not a player's token`);
    return player;
  }

  /** Gives nobody for a token that has expired, or is not known, as an expired one soon is. */
  identifyUnlessDead(secretHash: string): Promise<Caller | undefined> {
    return this.identify(secretHash).catch((error: unknown) => {
      if (error instanceof Problem && error.code === 'unauthenticated') return undefined;
      throw error;
    });
  }

  /** Saves a move one statement. A cached caller may be stale, and must pass the commit's own check or `recheck`. */
  identifyFromCache(secretHash: string, actAs?: string): Caller | Promise<Caller> {
    const key = `${secretHash} ${actAs?.toLowerCase()}`;
    const known = this.cache.get(key);
    if (known && !this.hasExpired(known)) return known;
    return this.identify(secretHash, actAs).then((caller) => {
      this.cache.set(key, { ...caller, isFromCache: true });
      return caller;
    });
  }

  /** For after a wait. A cached caller's write checks all but the time for itself. */
  async confirm(caller: Caller): Promise<void> {
    if (!caller.isFromCache || this.hasExpired(caller)) await this.identifyAgain(caller);
  }

  /** Throws if the caller has been banned, deleted or signed out since they were identified. */
  identifyAgain(caller: Caller): Promise<Caller> {
    return this.identify(caller.secretHash, actAsOf(caller)).catch((error: unknown) => {
      this.cache.delete(`${caller.secretHash} ${actAsOf(caller)}`);
      throw error;
    });
  }

  /** Reads a caller again only if they came from the cache. */
  async recheck(caller: Caller): Promise<Caller> {
    return caller.isFromCache ? this.identifyAgain(caller) : caller;
  }

  async isStillValid(caller: Caller): Promise<boolean> {
    try {
      await this.identifyAgain(caller);
      return true;
    } catch (error) {
      if (error instanceof Problem) return false;
      throw error;
    }
  }

  private hasExpired({ token }: Caller): boolean {
    return (token?.expiresAt?.getTime() ?? Infinity) <= this.clock.now();
  }

  private async fromToken(secretHash: string): Promise<Caller> {
    const owner = await this.tokens.findOwner(secretHash);
    if (!owner?.name) throw unknownToken();
    const { playerId: id, name, tokenId, expiresAt } = owner;
    if (expiresAt && expiresAt.getTime() <= this.clock.now())
      throw new Problem('unauthenticated', `that token expired at ${expiresAt.toISOString()}: sign in again`);
    if (owner.banned) throw bannedPlayer(id);
    if (owner.isNew) await this.tokens.promote(owner);
    return { id, name, isBot: owner.isBot, secretHash, token: { id: tokenId, expiresAt } };
  }

  private async actedFor(playerId: string | undefined): Promise<Someone> {
    if (playerId === undefined) return OPERATOR;
    const player = await this.players.findNamed(uuidIn(ACT_AS, playerId));
    if (!player?.name)
      throw new Problem(
        'unauthenticated',
        `the key is good, but ${ACT_AS} names no player, or a deleted one`,
      );
    if (player.banned) throw bannedPlayer(player.id);
    return { id: player.id, name: player.name, isBot: player.isBot };
  }
}
