import { createHmac } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Clock } from '../../platform/clock';
import { Problem } from '../../platform/errors/problem';
import { UUID_SOURCE } from '../../platform/schema/shorthands';
import { isSameSecret } from '../../platform/text/secrets';
import type { Caller } from '../caller';
import { AdminKeys, Credentials } from './credentials';
import { TokensRepository } from './tokens.repository';

const LIFE_MS = 5 * 60_000;
const TICKET = new RegExp(`^(${UUID_SOURCE})\\.(\\d{13})\\.[\\w-]+$`);

/**
 * A ticket is signed with the hash of the token or key that asked for it. So any instance can check it, and it dies
 * with that token.
 */
function ticketFor(id: string, secretHash: string, expiry: number): string {
  const claim = `${id}.${expiry}`;
  return `${claim}.${createHmac('sha256', secretHash).update(claim).digest('base64url')}`;
}

/**
 * A ticket is a short-lived stand-in for a token, for `EventSource`, which cannot send a header. It holds the token's
 * id or, if an admin key asked for it, the player's.
 */
@Injectable()
export class Tickets {
  constructor(
    private readonly tokens: TokensRepository,
    private readonly adminKeys: AdminKeys,
    private readonly credentials: Credentials,
    private readonly clock: Clock,
  ) {}

  issue({ id, secretHash, token }: Caller): { ticket: string; expiresAt: string } {
    const expiry = this.clock.now() + LIFE_MS;
    return {
      ticket: ticketFor(token?.id ?? id, secretHash, expiry),
      expiresAt: new Date(expiry).toISOString(),
    };
  }

  async identify(ticket: string): Promise<Caller> {
    const [, id, expiry] = TICKET.exec(ticket) ?? [];
    const signed = (hash: string): boolean => isSameSecret(ticket, ticketFor(id, hash, Number(expiry)));
    if (Number(expiry) > this.clock.now()) {
      const keyHash = this.adminKeys.hashes.find(signed);
      if (keyHash) return this.credentials.identify(keyHash, id);
      const tokenHash = await this.tokens.findHash(id);
      if (tokenHash && signed(tokenHash)) return this.credentials.identify(tokenHash);
    }
    throw new Problem(
      'unauthenticated',
      'that ticket is wrong or has expired: get another from POST /v1/players/me/tickets',
    );
  }
}
