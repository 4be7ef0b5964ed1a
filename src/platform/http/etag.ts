import { hash } from 'node:crypto';
import { ApiHeader } from '@nestjs/swagger';
import type { Request, Response } from 'express';

export const NOT_MODIFIED = {
  status: 304,
  description: 'The body has not changed since the `ETag` that you sent as `If-None-Match`.',
};
export const ETAG_HEADER = { ETag: 'Changes whenever the body does. Send it back as `If-None-Match`.' };

export const tagOf = (content: string | Buffer): string => `"${hash('sha1', content, 'base64url')}"`;

/** Express's own check never matches for `fetch` or Postman, which add `Cache-Control: no-cache`. */
export function hasTag({ headers }: Request, tag: string): boolean {
  const known = headers['if-none-match'] ?? '';
  return known === '*' || known.includes(tag);
}

/** Sends a body with its ETag, or 304. The tag is weak, because the compressed and the plain body share it. */
export function sendTagged(
  response: Response,
  mediaType: string,
  body: string | Buffer,
  tag = tagOf(body),
): void {
  response.setHeader('ETag', `W/${tag}`).vary('Accept-Encoding');
  if (hasTag(response.req, tag)) response.status(304).end();
  else response.type(mediaType).send(body);
}

export const IfNoneMatch = (): MethodDecorator =>
  ApiHeader({
    name: 'If-None-Match',
    required: false,
    description: 'The `ETag` of the body that you already have.',
  });
