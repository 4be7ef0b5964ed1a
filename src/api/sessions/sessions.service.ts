import { Injectable } from '@nestjs/common';
import { plainToInstance } from 'class-transformer';
import { validateSync } from 'class-validator';
import { requirePermission } from '../../domain/permissions/permissions';
import { Settings } from '../../platform/settings/settings';
import { type Caller, isOperator } from '../../store/players/caller';
import { Identities } from '../../store/players/identities';
import { Presence } from '../../store/presence/presence';
import { DEFAULT_NAME, PlayerDto } from '../players/players.dto';
import { PlayersService } from '../players/players.service';
import { bannedPlayer } from '../routing/credentials';
import { TokensService } from '../tokens/tokens.service';
import { IdTokens } from './id-tokens';
import type { Session, SessionDto } from './sessions.dto';

const EMAIL_ADDRESS = /\S@\S+\.\S/;

/** Names are public, and some providers give a user's email address as their name. */
function nameFrom(claim: unknown): string {
  const player = plainToInstance(PlayerDto, { name: typeof claim === 'string' ? claim : '' });
  return validateSync(player).length === 0 && !EMAIL_ADDRESS.test(player.name) ? player.name : DEFAULT_NAME;
}

@Injectable()
export class SessionsService {
  constructor(
    private readonly idTokens: IdTokens,
    private readonly identities: Identities,
    private readonly players: PlayersService,
    private readonly tokens: TokensService,
    private readonly presence: Presence,
    private readonly settings: Settings,
  ) {}

  async signIn({ idToken, name }: SessionDto, caller: Caller | undefined): Promise<Session> {
    const claims = await this.idTokens.verify(idToken);
    const guestId = isOperator(caller) ? undefined : caller?.id;
    if (caller && guestId && (await this.identities.isGuest(guestId)))
      requirePermission('player.linkIdentity', caller);
    const { player } = await this.identities.resolve(claims.sub, name ?? nameFrom(claims.name), guestId);
    if (player.banned) throw bannedPlayer(player.id);
    const { token, expiresAt } = await this.tokens.issueWithinCap(player.id, {
      label: 'Sign-in',
      expiresInSeconds: this.settings.sessionSeconds,
    });
    this.presence.see(player.id);
    return { player: await this.players.read(player.id, undefined), token, expiresAt: String(expiresAt) };
  }
}
