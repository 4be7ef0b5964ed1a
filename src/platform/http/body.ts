import { raw, type Request, type Response } from 'express';
import { Problem } from '../errors/problem';
import {
  isJsonObject,
  MangledQuotes,
  parseJsonBytes,
  TooManyValues,
  UnreadableJson,
} from '../text/json-text';

export const BODY_LIMIT = 16 * 1024;
const LARGE_BODY = 128 * 1024;

/** curl labels JSON as a form, and `fetch` labels it as text. */
const ACCEPTED_TYPES = ['application/json', 'application/x-www-form-urlencoded', 'text/plain'];

/** It has no double quote or backslash, so that it can be copied from the raw JSON of the answer. */
const FORMS_THAT_WORK =
  'In cmd.exe, save the JSON in a file and send it with: curl URL --data-binary @body.json ; ' +
  "in PowerShell, write: Invoke-RestMethod URL -Method Post -ContentType application/json -Body (@{name='Amira'} | ConvertTo-Json)";

const unsupported = (what: string): Problem =>
  new Problem('unsupported-media-type', `${what} is not supported: send UTF-8 JSON as application/json`, {
    accepted: ACCEPTED_TYPES,
  });

/** JSON has no `charset`, so that parameter is not read. */
function checkType(header = ''): void {
  const type = header.split(';')[0].trim().toLowerCase();
  if (header && !ACCEPTED_TYPES.includes(type) && !type.endsWith('+json'))
    throw unsupported(`Content-Type ${JSON.stringify(header)}`);
}

function problemFromReading(error: unknown, limit: number): Problem {
  const type = error instanceof Error && 'type' in error ? error.type : undefined;
  if (type === 'entity.too.large')
    return new Problem('too-large', `the body is too large: the limit is ${limit} bytes`, { limit });
  if (type === 'encoding.unsupported') return unsupported('that Content-Encoding');
  return new Problem('malformed-request', 'the body does not match its Content-Length or Content-Encoding');
}

function parse(request: Request): Record<string, unknown> {
  const bytes: unknown = request.body;
  if (!Buffer.isBuffer(bytes) || bytes.length === 0) return {};
  checkType(request.headers['content-type']);
  try {
    const value = parseJsonBytes(bytes);
    if (value === undefined) return {};
    if (isJsonObject(value)) return value;
    throw new UnreadableJson(
      `must be a JSON object${Array.isArray(value) ? ', not an array: send one record or request at a time' : ''}`,
    );
  } catch (error) {
    if (error instanceof TooManyValues) throw new Problem('too-large', `the body ${error.message}`);
    if (error instanceof MangledQuotes)
      throw new Problem('malformed-request', `the body ${error.message}. ${FORMS_THAT_WORK}`);
    throw error instanceof UnreadableJson
      ? new Problem('malformed-request', `the body ${error.message}`)
      : error;
  }
}

/** Whether a body could be large: the route allows that, and the request does not declare a small, uncompressed one. */
export const mayBeLarge = ({ headers }: Request, limit: number): boolean =>
  limit > LARGE_BODY &&
  !(Number(headers['content-length']) <= LARGE_BODY && headers['content-encoding'] === undefined);

export type BodyReader = (request: Request, response: Response) => Promise<void>;

/** Makes a reader that leaves a JSON object in `request.body`. No body reads as `{}`. */
export function bodyReader(limit: number): BodyReader {
  const readBytes = raw({ type: () => true, limit });
  return async (request, response) => {
    const error = await new Promise<unknown>((resolve) => readBytes(request, response, resolve));
    if (error) throw problemFromReading(error, limit);
    request.body = parse(request);
  };
}
