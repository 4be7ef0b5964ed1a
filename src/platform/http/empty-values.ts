import { parse, type ParsedUrlQuery } from 'node:querystring';
import { validationFailed } from '../errors/problem';
import { type DtoClass, fieldsOf } from './dto-schema';

// Postman, forms and shell scripts send an empty value where a variable is not set. It counts as absent, except where
// that would change who is asking, or widen what an admin key reaches. `RouteGuard` refuses those.

/** The parameters that say only where to start or how to answer. Any other, and so any new one, counts as a filter. */
const NOT_FILTERS = ['cursor', 'after', 'limit', 'wait', 'heartbeat', 'lang', 'frames', 'invite', 'ticket'];

/** Node trims the space after "Bearer". */
export const isEmptyToken = (authorization: string | undefined): boolean =>
  authorization === '' || authorization?.toLowerCase() === 'bearer';

export function refuseEmptyFilters(query: Record<string, unknown>, dto: DtoClass): void {
  const errors = fieldsOf(dto)
    .filter(([name]) => name in query && query[name] === undefined && !NOT_FILTERS.includes(name))
    .map(([parameter]) => ({
      parameter,
      detail: `${parameter} is empty: with an admin key, give it a value or leave it out`,
    }));
  if (errors.length > 0) throw validationFailed(errors);
}

/** An empty parameter loses its value but keeps its name, so that a misspelt one is still refused. */
export function parseQuery(text: string): ParsedUrlQuery {
  const query = parse(text);
  for (const name in query) if (query[name] === '') query[name] = undefined;
  return query;
}
