import { Inject, Injectable } from '@nestjs/common';
import { plainToInstance } from 'class-transformer';
import { validateSync } from 'class-validator';
import { Problem } from '../../platform/errors/problem';
import { LOGGER, type Logger } from '../../platform/logger';
import { Settings } from '../../platform/settings/settings';
import { bannedPlayer, Credentials } from '../auth/credentials';
import { TokensService } from '../auth/tokens.service';
import { type Caller, isOperator } from '../caller';
import { Identities } from '../identities';
import { requirePlayerPermission } from '../permissions';
import { DEFAULT_NAME, PlayerDto } from '../players.dto';
import { PlayersService } from '../players.service';
import { Presence } from '../presence/presence';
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
    private readonly credentials: Credentials,
    private readonly settings: Settings,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  async signIn({ idToken, name }: SessionDto, caller: Caller | undefined): Promise<Session> {
    const claims = await this.idTokens.verify(idToken);
    const guestId = isOperator(caller) ? undefined : caller?.id;
    if (caller && guestId && (await this.identities.isGuest(guestId))) {
      // The provider's keys may have taken seconds to come, and a link is for good.
      requirePlayerPermission('player.linkIdentity', await this.credentials.identifyAgain(caller));
    }
    const identity = { externalId: claims.sub, name: name ?? nameFrom(claims.name), guestId };
    const terms = { label: 'Sign-in', expiresInSeconds: this.settings.sessionSeconds };
    const { playerId, token, expiresAt } = await this.identities.withPlayer(
      identity,
      async (transaction, { id, banned }) => {
        this.requireSameUsers(await this.identities.issuerOf(transaction, id, claims.issuer), claims.issuer);
        if (banned) throw bannedPlayer(id);
        return { ...(await this.tokens.issueWithinCap(transaction, id, terms)), playerId: id };
      },
    );
    this.presence.see(playerId);
    return { player: await this.players.read(playerId, undefined), token, expiresAt: String(expiresAt) };
  }

  /** A `sub` names one person only within its issuer. */
  private requireSameUsers(recorded: string, issuer: string): void {
    if (recorded === issuer || this.settings.oidc?.sameUsers.includes(recorded)) return;
    this.logger.warn(
      `A sign-in was refused, because its "sub" is that of a user of another issuer. If both give each person the same id, set OIDC_SAME_USERS=${recorded},${issuer}`,
    );
    throw new Problem(
      'not-allowed',
      'that id belongs to a user of another identity provider. If they are the same people, the operator must set OIDC_SAME_USERS',
    );
  }
}
