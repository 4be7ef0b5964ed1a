import { cursorAt, foreignCursor, type Page, pageOf, type PageQuery } from './page';

/** A page of a short list that is held whole. */
export function pageOfList<T>(
  list: readonly T[],
  { cursor, limit }: PageQuery,
  cursorOf: (item: T) => string,
): Page<T> {
  const last = list.findIndex((item) => cursorAt(cursorOf(item)) === cursor);
  if (cursor !== undefined && last < 0) throw foreignCursor();
  return pageOf(list.slice(last + 1), limit, cursorOf);
}
