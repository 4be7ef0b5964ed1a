import type { RequestHandler } from 'express';
import { parse, type ParsedUrlQuery } from 'node:querystring';

// Postman, forms and shell scripts send an empty value where a variable is not set. It counts as absent.

/** The optional headers for which an empty value would otherwise be an error. */
const OPTIONAL_HEADERS = ['authorization', 'taba-player', 'idempotency-key'];

export const dropEmptyHeaders: RequestHandler = ({ headers }, _response, next) => {
  // "Bearer " with an empty token, whose space Node has trimmed.
  if (headers.authorization?.toLowerCase() === 'bearer') delete headers.authorization;
  for (const name of OPTIONAL_HEADERS) if (headers[name] === '') delete headers[name];
  next();
};

/** An empty parameter loses its value but keeps its name, so that a misspelt one is still refused. */
export function parseQuery(text: string): ParsedUrlQuery {
  const query = parse(text);
  for (const name in query) if (query[name] === '') query[name] = undefined;
  return query;
}
