import { createHmac, randomBytes } from 'node:crypto';
import { request as overHttp } from 'node:http';
import { request as overHttps } from 'node:https';
import type { Clock } from '../../platform/clock';
import { causeOf, codeOf } from '../../platform/errors/user-error';
import { VERSION } from '../../platform/settings/package';
import type { EventView } from '../event.view';
import type { Claim } from './deliveries.repository';
import type { Attempt } from './webhook.entities';

const SECRET_PREFIX = 'whsec_';

/** Standard Webhooks advises 15 to 30 seconds. */
export const ANSWER_TIMEOUT_MS = 20_000;
const TIMEOUT_CHECK_MS = 250;

export interface Reply extends Attempt {
  /** The answer's Retry-After header. */
  retryAfter?: string;
}

export const newWebhookSecret = (): string => SECRET_PREFIX + randomBytes(32).toString('base64');

/** The signature headers of the Standard Webhooks specification, with one signature for each secret in use. */
function signedHeaders(
  { secret, oldSecrets }: Claim,
  id: string,
  body: string,
  now: number,
): Record<string, string> {
  const timestamp = String(Math.floor(now / 1000));
  const secrets = [secret, ...oldSecrets.filter((old) => old.expiresAt > now).map((old) => old.secret)];
  const signatures = secrets.map((text) => {
    const key = Buffer.from(text.slice(SECRET_PREFIX.length), 'base64');
    return `v1,${createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64')}`;
  });
  return { 'webhook-id': id, 'webhook-timestamp': timestamp, 'webhook-signature': signatures.join(' ') };
}

/**
 * Sends one event. It never rejects, and follows no redirect. It avoids `fetch`, which refuses some ports and any URL
 * with a password.
 */
export function postSigned(
  claim: Claim,
  event: EventView,
  clock: Clock,
  signal: AbortSignal,
): Promise<Reply> {
  const start = clock.now();
  const body = JSON.stringify(event);
  const headers = {
    'content-type': 'application/json',
    'user-agent': `Taba/${VERSION}`,
    ...signedHeaders(claim, event.id, body, start),
  };
  return new Promise<Omit<Reply, 'at' | 'ms'>>((resolve, reject) => {
    const send = new URL(claim.url).protocol === 'https:' ? overHttps : overHttp;
    const request = send(claim.url, { method: 'POST', headers, signal }, (answer) => {
      resolve({ status: answer.statusCode ?? null, error: null, retryAfter: answer.headers['retry-after'] });
      answer.on('error', () => {}).resume();
    });
    // Goes by the same clock as the claim on this delivery, which it must not outlast.
    const timer = setInterval(() => {
      if (clock.now() - start >= ANSWER_TIMEOUT_MS)
        request.destroy(new Error(`no answer in ${ANSWER_TIMEOUT_MS / 1000} s`));
    }, TIMEOUT_CHECK_MS);
    request.on('error', reject).on('close', () => {
      clearInterval(timer);
      reject(new Error('the connection closed without an answer'));
    });
    request.end(body);
  })
    .catch((error: unknown) => ({ status: null, error: codeOf(error) ?? causeOf(error) }))
    .then((outcome) => ({
      at: new Date(start).toISOString(),
      ...outcome,
      ms: Math.max(0, clock.now() - start),
    }));
}
