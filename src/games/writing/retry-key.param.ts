import { hash } from 'node:crypto';
import { ApiHeader } from '@nestjs/swagger';
import { invalidParameter } from '../../platform/errors/problem';
import { documentedParameter } from '../../platform/routing/request';
import { isJsonObject } from '../../platform/text/json-text';
import type { ApiRequest } from '../../players/caller';
import type { RetryKey } from './idempotency-key.entity';

const HEADER = 'Idempotency-Key';
const MAX_LENGTH = 255;

const withSortedKeys = (_key: string, value: unknown): unknown =>
  isJsonObject(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

const digest = (prefix: string, json: unknown): string =>
  hash('sha256', `${prefix} ${JSON.stringify(json, withSortedKeys)}`, 'base64url');

/**
 * A hash of the request. It ignores differences of spelling: letter case, a trailing slash, spacing and the order of
 * fields.
 */
function fingerprintOf(request: ApiRequest): string {
  const path = request.path.toLowerCase().replace(/\/$/, '');
  // These do not change what a request does: `invite` says who may ask, `frames` and `lang` how to answer, and `_`
  // only defeats caches.
  const { invite: _invite, frames: _frames, lang: _lang, _: _cacheBuster, ...query } = request.query;
  return `${digest(path, request.body)}.${digest('?', query)}`;
}

function retryKeyOf(request: ApiRequest): RetryKey | undefined {
  if (!request.headers['idempotency-key'] || !request.caller) return undefined;
  const [given, repeated] = request.headersDistinct['idempotency-key'] ?? [];
  if (repeated !== undefined) throw invalidParameter(HEADER, 'is repeated: give it once');
  const key = /^"(.*)"$/.exec(given)?.[1].replace(/\\(["\\])/g, '$1') ?? given;
  if (key === '' || key.length > MAX_LENGTH)
    throw invalidParameter(HEADER, `must be 1 to ${MAX_LENGTH} characters`);
  return { playerId: request.caller.id, key, fingerprint: fingerprintOf(request) };
}

export const IdempotencyKey = (): ParameterDecorator =>
  documentedParameter(
    [
      ApiHeader({
        name: HEADER,
        required: false,
        description:
          'Makes a retry safe. Send a new value, such as a UUID, with each new request. For 24 hours, repeating the request with the same key returns the first answer and changes nothing.',
        schema: { type: 'string', minLength: 1, maxLength: MAX_LENGTH },
      }),
    ],
    retryKeyOf,
  );
