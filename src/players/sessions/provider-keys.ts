import { setTimeout as sleep } from 'node:timers/promises';
import { createRemoteJWKSet, customFetch, errors, type JWTVerifyGetKey } from 'jose';
import { causeOf } from '../../platform/errors/user-error';
import type { OidcSettings } from '../../platform/settings/settings';

const TIMEOUT_MS = 5000;
/** The least time between two fetches for a key that we do not know. */
const COOLDOWN_MS = 1000;
/** How long the provider is left alone after a fetch has failed. `jose` waits only after one that worked. */
export const RETRY_SECONDS = 5;

type KeySet = ReturnType<typeof createRemoteJWKSet>;

/** The provider could not be asked, so nothing is known about the token. */
export class KeysUnreachable extends Error {}

type Fetch = (url: string, options: RequestInit) => Promise<Response>;

async function discoverKeysUrl(issuer: string, ask: Fetch): Promise<string> {
  const answer = await ask(`${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`, {
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (!answer.ok) throw new Error(`discovery answered ${answer.status}`);
  const found = (await answer.json()) as { issuer?: unknown; jwks_uri?: unknown };
  if (found.issuer !== issuer)
    throw new Error(
      `the provider calls itself ${JSON.stringify(found.issuer)}, which OIDC_ISSUER must match exactly`,
    );
  return String(found.jwks_uri);
}

const isAboutToken = (error: unknown): boolean =>
  error instanceof errors.JWKSNoMatchingKey || error instanceof errors.JWKSMultipleMatchingKeys;

/** Finds the key that signed a token. Nothing is fetched until one is needed, so Taba starts without its provider. */
export function providerKeys({ issuer, jwksUrl }: OidcSettings): JWTVerifyGetKey {
  let opening: Promise<KeySet> | undefined;
  let failure: { error: KeysUnreachable; until: number } | undefined;
  // Only fetching pauses after a failure, so the keys that we already have go on working.
  const ask: Fetch = (url, options) =>
    failure && performance.now() < failure.until ? Promise.reject(failure.error) : fetch(url, options);
  const open = async (): Promise<KeySet> =>
    createRemoteJWKSet(new URL(jwksUrl ?? (await discoverKeysUrl(issuer, ask))), {
      timeoutDuration: TIMEOUT_MS,
      cooldownDuration: COOLDOWN_MS,
      [customFetch]: ask,
    });

  const find: JWTVerifyGetKey = async (header, token) => {
    const keys = await (opening ??= open()).catch((error: unknown) => {
      opening = undefined;
      throw error;
    });
    const wasCoolingDown = keys.coolingDown;
    return keys(header, token).catch(async (error: unknown) => {
      if (!wasCoolingDown || !isAboutToken(error)) throw error;
      // The provider may have changed its key since our last fetch, a moment ago.
      await sleep(COOLDOWN_MS);
      return keys(header, token);
    });
  };

  return async (header, token) => {
    try {
      return await find(header, token);
    } catch (error) {
      if (isAboutToken(error) || error instanceof KeysUnreachable) throw error;
      failure = {
        error: new KeysUnreachable(causeOf((error as Error).cause ?? error)),
        until: performance.now() + RETRY_SECONDS * 1000,
      };
      throw failure.error;
    }
  };
}
