import { createHmac, randomBytes } from 'node:crypto';
import { request as overHttp } from 'node:http';
import { request as overHttps } from 'node:https';
import { causeOf, codeOf } from '../../platform/errors/user-error';
import { VERSION } from '../../platform/settings/package';
import type { Attempt } from '../../store/webhooks/delivery.entity';
import type { WebhookEntity } from '../../store/webhooks/webhook.entity';
import type { EventView } from '../events/event.view';

const SECRET_PREFIX = 'whsec_';

export const ANSWER_TIMEOUT_MS = 10_000;

export const newWebhookSecret = (): string => SECRET_PREFIX + randomBytes(32).toString('base64');

/** The signature headers of the Standard Webhooks specification. */
function signedHeaders(secret: string, id: string, body: string, now: Date): Record<string, string> {
  const timestamp = String(Math.floor(now.getTime() / 1000));
  const key = Buffer.from(secret.slice(SECRET_PREFIX.length), 'base64');
  const signature = createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64');
  return { 'webhook-id': id, 'webhook-timestamp': timestamp, 'webhook-signature': `v1,${signature}` };
}

/**
 * Sends one event. It never rejects, and follows no redirect. It avoids `fetch`, which refuses some ports and any URL
 * with a password.
 */
export function postSigned(
  { url, secret }: WebhookEntity,
  event: EventView,
  now: Date,
  signal: AbortSignal,
): Promise<Attempt> {
  const [at, start] = [now.toISOString(), performance.now()];
  const body = JSON.stringify(event);
  const headers = {
    'content-type': 'application/json',
    'user-agent': `Taba/${VERSION}`,
    ...signedHeaders(secret, event.id, body, now),
  };
  return new Promise<Pick<Attempt, 'status' | 'error'>>((resolve, reject) => {
    const send = new URL(url).protocol === 'https:' ? overHttps : overHttp;
    const request = send(url, { method: 'POST', headers, signal }, (answer) => {
      resolve({ status: answer.statusCode ?? null, error: null });
      answer.on('error', () => {}).resume();
    });
    const timer = setTimeout(
      () => request.destroy(new Error(`no answer in ${ANSWER_TIMEOUT_MS / 1000} s`)),
      ANSWER_TIMEOUT_MS,
    );
    request.on('error', reject).on('close', () => {
      clearTimeout(timer);
      reject(new Error('the connection closed without an answer'));
    });
    request.end(body);
  })
    .catch((error: unknown) => ({ status: null, error: codeOf(error) ?? causeOf(error) }))
    .then((outcome) => ({ at, ...outcome, ms: Math.round(performance.now() - start) }));
}
