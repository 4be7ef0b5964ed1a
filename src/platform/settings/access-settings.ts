import { UserError } from '../errors/user-error';
import { isWebUrl } from '../text/web-url';
import { type Environment, list, read } from './environment';

const MIN_KEY_LENGTH = 32;

export interface OidcSettings {
  issuer: string;
  audiences: string[];
  jwksUrl?: string;
  /** Issuers that give each person the same `sub`. It is empty, or includes `issuer`. */
  sameUsers: string[];
}

export function adminKeys(env: Environment): string[] {
  const keys = list(env, 'ADMIN_KEYS');
  const bad = keys.findIndex((key) => key.length < MIN_KEY_LENGTH || !/^[!-~]+$/.test(key));
  if (bad === -1) return keys;
  // Not quoted back, because it is a secret.
  throw new UserError(
    `ADMIN_KEYS must be keys of ${MIN_KEY_LENGTH} or more ASCII characters without spaces, separated by commas, and key ${bad + 1} is not: make one with "openssl rand -hex 32"`,
  );
}

function webUrl(env: Environment, name: string): string | undefined {
  const given = read(env, name);
  if (given === undefined || (isWebUrl(given) && !new URL(given).username)) return given;
  // Not quoted back, because it may hold a password.
  throw new UserError(`${name} must be an https or http URL, without a user or password`);
}

export function oidc(env: Environment): OidcSettings | undefined {
  const [issuer, jwksUrl] = [webUrl(env, 'OIDC_ISSUER'), webUrl(env, 'OIDC_JWKS_URL')];
  const audiences = list(env, 'OIDC_AUDIENCE').filter(Boolean);
  const sameUsers = list(env, 'OIDC_SAME_USERS');
  // It names both, so that a value which is left in place does not vouch for the next change too.
  if (sameUsers.length > 0 && !(issuer && sameUsers.includes(issuer)))
    throw new UserError(
      'OIDC_SAME_USERS must list OIDC_ISSUER and the earlier issuers that gave each person the same id, separated by commas',
    );
  if (issuer && audiences.length > 0) return { issuer, audiences, jwksUrl, sameUsers };
  if (issuer) throw new UserError("OIDC_AUDIENCE must be set with OIDC_ISSUER: it is your app's client id");
  if (jwksUrl || audiences.length > 0)
    throw new UserError('OIDC_ISSUER must be set with OIDC_AUDIENCE or OIDC_JWKS_URL');
  return undefined;
}
