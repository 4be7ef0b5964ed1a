import { Inject, Injectable } from '@nestjs/common';
import { errors, jwtVerify, type JWTVerifyGetKey } from 'jose';
import { Problem } from '../../platform/errors/problem';
import { LOGGER, type Logger } from '../../platform/logging/logger';
import { Settings } from '../../platform/settings/settings';
import { Clock } from '../../platform/time/clock';
import { isExternalId, MAX_EXTERNAL_ID_LENGTH } from '../players/players.dto';
import { KeysUnreachable, providerKeys } from './provider-keys';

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

export interface Claims {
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
      issuer: oidc.issuer,
      audience: oidc.audiences,
      algorithms: ALGORITHMS,
      requiredClaims: ['exp'],
      currentDate: this.clock.date(),
    };
    const { payload } = await jwtVerify(idToken, (this.keys ??= providerKeys(oidc)), options).catch(
      (error: unknown) => {
        throw this.problemFrom(error);
      },
    );
    if (!isExternalId(payload.sub))
      throw refused(`its "sub" must be text of 1 to ${MAX_EXTERNAL_ID_LENGTH} characters`);
    return { sub: payload.sub, name: payload.name };
  }

  private problemFrom(error: unknown): unknown {
    if (error instanceof errors.JWTExpired) return refused('it has expired');
    if (error instanceof errors.JOSEError) return refused(error.message);
    if (!(error instanceof KeysUnreachable)) return error;
    this.logger.warn({ cause: error.message }, "The identity provider's keys cannot be fetched");
    return new Problem(
      'unavailable',
      "the identity provider's keys cannot be fetched, so the ID token cannot be checked",
      { retryAfter: 5 },
    );
  }
}
