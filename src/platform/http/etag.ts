import { hash } from 'node:crypto';
import { ApiHeader } from '@nestjs/swagger';
import type { Response } from 'express';

export const NOT_MODIFIED = {
  status: 304,
  description: 'The body has not changed since the `ETag` that you sent as `If-None-Match`.',
};
export const ETAG_HEADER = { ETag: 'Changes whenever the body does. Send it back as `If-None-Match`.' };

/**
 * Sends a body with its ETag, or 304. Express's own check never matches for `fetch` or Postman, which add
 * `Cache-Control: no-cache`. The tag is weak, because the compressed and the plain body share it.
 */
export function sendTagged(response: Response, mediaType: string, body: string | Buffer): void {
  const tag = `"${hash('sha1', body, 'base64url')}"`;
  const known = response.req.headers['if-none-match'];
  response.setHeader('ETag', `W/${tag}`).vary('Accept-Encoding');
  if (known === '*' || known?.includes(tag)) response.status(304).end();
  else response.type(mediaType).send(body);
}

export const IfNoneMatch = (): MethodDecorator =>
  ApiHeader({
    name: 'If-None-Match',
    required: false,
    description: 'The `ETag` of the body that you already have.',
  });
