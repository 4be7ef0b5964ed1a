import { Inject, Injectable } from '@nestjs/common';
import { errors, jwtVerify, type JWTVerifyGetKey, type JWTVerifyResult } from 'jose';
import { Problem } from '../../platform/errors/problem';
import { LOGGER, type Logger } from '../../platform/logger';
import { Settings } from '../../platform/settings/settings';
import { Clock } from '../../platform/clock';
import { isExternalId, MAX_EXTERNAL_ID_LENGTH } from '../players.dto';
import { KeysUnreachable, providerKeys, RETRY_SECONDS } from './provider-keys';

/** Only public-key algorithms. With a shared secret, any client of the provider could forge a token. */
const ALGORITHMS = [
  'RS256',
  'RS384',
  'RS512',
  'PS256',
  'PS384',
  'PS512',
  'ES256',
  'ES384',
  'ES512',
  'EdDSA',
  'Ed25519',
];

/** How far the provider's clock may be ahead of ours. */
const TOLERANCE_SECONDS = 60;

/** Google writes its issuer in either way. */
const spellingsOf = (issuer: string): string[] =>
  issuer === 'https://accounts.google.com' ? [issuer, 'accounts.google.com'] : [issuer];

/** A provider signs other tokens with the same key, and they can have the same audience. */
function whyNotOurIdToken(
  { protectedHeader, payload }: JWTVerifyResult,
  audiences: string[],
): string | undefined {
  const { typ } = protectedHeader;
  if (/(?<!id[_-]?token)\+jwt$/i.test(String(typ))) return 'its "typ" says that it is another kind of token';
  // Keycloak and Cognito say it in a claim.
  if (/^(bearer|dpop|refresh|offline|logout)$/i.test(String(payload.typ)))
    return 'its "typ" claim says that it is another kind of token: send the ID token';
  if (payload.token_use === 'access')
    return 'its "token_use" says that it is an access token: send the ID token';
  if ('events' in payload) return 'it has "events", as a logout token does';
  // With one audience, `azp` may well be another client: Google puts the id of one's own phone app there.
  const { aud, azp } = payload;
  if (Array.isArray(aud) && aud.length > 1 && azp !== undefined && !audiences.some((id) => id === azp))
    return 'its "azp" says that it was issued to another client';
  return undefined;
}

export interface Claims {
  /** As OIDC_ISSUER spells it. */
  issuer: string;
  sub: string;
  name?: unknown;
}

const refused = (reason: string): Problem =>
  new Problem('unauthenticated', `that ID token is refused: ${reason}`);

@Injectable()
export class IdTokens {
  private keys?: JWTVerifyGetKey;

  constructor(
    private readonly settings: Settings,
    @Inject(LOGGER) private readonly logger: Logger,
    private readonly clock: Clock,
  ) {}

  async verify(idToken: string): Promise<Claims> {
    const { oidc } = this.settings;
    if (!oidc)
      throw new Problem('not-allowed', 'this server has no sign-in: its operator has not set OIDC_ISSUER');
    const options = {
      issuer: spellingsOf(oidc.issuer),
      audience: oidc.audiences,
      algorithms: ALGORITHMS,
      requiredClaims: ['exp'],
      // Any age will do. Setting one makes `jose` require an `iat`, and refuse one in the future.
      maxTokenAge: Number.MAX_SAFE_INTEGER,
      clockTolerance: TOLERANCE_SECONDS,
      currentDate: this.clock.date(),
    };
    this.keys ??= providerKeys(oidc);
    const verified = await jwtVerify(idToken, this.keys, options).catch((error: unknown) => {
      throw this.problemFrom(error);
    });
    const { payload } = verified;
    // `jose` applies the tolerance to `exp` too, where only a token that has really expired would need it.
    if (Number(payload.exp) * 1000 <= options.currentDate.getTime()) throw refused('it has expired');
    const reason = whyNotOurIdToken(verified, oidc.audiences);
    if (reason) throw refused(reason);
    if (!isExternalId(payload.sub))
      throw refused(`its "sub" must be text of 1 to ${MAX_EXTERNAL_ID_LENGTH} characters`);
    return { issuer: oidc.issuer, sub: payload.sub, name: payload.name };
  }

  private problemFrom(error: unknown): unknown {
    if (error instanceof errors.JWTExpired) return refused('it has expired');
    if (error instanceof errors.JOSEError) return refused(error.message);
    if (!(error instanceof KeysUnreachable)) return error;
    this.logger.warn({ cause: error.message }, "The identity provider's keys cannot be fetched");
    return new Problem(
      'unavailable',
      "the identity provider's keys cannot be fetched, so the ID token cannot be checked",
      { retryAfter: RETRY_SECONDS },
    );
  }
}
