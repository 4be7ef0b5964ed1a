import { type TArray, type TObject, type TSchema, type TUnsafe, Type } from '@sinclair/typebox';
import { invalidParameter, Problem } from '../errors/problem';
import { nullable, object, text, UUID_SOURCE } from '../schema/shorthands';
import type { DtoClass } from './dto-schema';
import { IntField, TextField } from './fields';

export const DEFAULT_PAGE_SIZE = 50;

interface Paging {
  cursor?: string;
  limit: number;
}

/** A query's class, with the parameters for paging added. */
export function Paged<T extends object>(filter: DtoClass<T>, maxCursorLength = 200): DtoClass<T & Paging> {
  class PagedQuery extends (filter as DtoClass) implements Paging {
    @TextField(maxCursorLength, { description: 'The `nextCursor` of the page before.' })
    cursor?: string;

    @IntField(1, 1000, { default: DEFAULT_PAGE_SIZE, description: 'The most items to return.' })
    limit: number = DEFAULT_PAGE_SIZE;
  }
  return PagedQuery as DtoClass<T & Paging>;
}

export class PageQuery extends Paged(class {}) {}

export interface Page<T> {
  items: T[];
  nextCursor: string | null;
}

export const pageSchema = <T extends TSchema>(
  title: string,
  item: T,
): TObject<{ items: TArray<T>; nextCursor: TUnsafe<string | null> }> =>
  object({ items: Type.Array(item), nextCursor: nullable(text(), 'Null on the last page.') }, { title });

export const cursorAt = (place: string): string => Buffer.from(place).toString('base64url');

/** Makes a page from up to `limit + 1` rows. The extra row shows that there is a next page. */
export function pageOf<T>(rows: T[], limit: number, cursorOf: (row: T) => string): Page<T> {
  const items = rows.slice(0, limit);
  return {
    items,
    nextCursor: rows.length > limit ? cursorAt(cursorOf(items[limit - 1])) : null,
  };
}

export const foreignCursor = (): Problem =>
  invalidParameter('cursor', 'must be a nextCursor from this list, unchanged');

/** The groups that `pattern` captures from the place in a cursor. */
export function readCursor(cursor: string, pattern: RegExp): string[] {
  const match = pattern.exec(Buffer.from(cursor, 'base64url').toString());
  if (!match) throw foreignCursor();
  return match.slice(1);
}

const CREATION_CURSOR = new RegExp(`^(\\d{1,14}) (${UUID_SOURCE})$`);

/** A place in a list that is sorted by creation. */
export interface CreationCursor {
  createdAt: Date;
  id: string;
}

export const creationCursor = ({ createdAt, id }: CreationCursor): string => `${createdAt.getTime()} ${id}`;

export function readCreationCursor(cursor: string | undefined): CreationCursor | undefined {
  if (cursor === undefined) return undefined;
  const [time, id] = readCursor(cursor, CREATION_CURSOR);
  return { createdAt: new Date(Number(time)), id };
}

/** A place in a list that is numbered by `seq`. */
export const seqCursor = ({ seq }: { seq: number }): string => `seq ${seq}`;

/** The `seq` after which such a list goes on, if the query names one. */
export function seqAfter({ cursor, after }: { cursor?: string; after?: number }): number | undefined {
  return cursor === undefined
    ? after
    : Math.max(after ?? 0, Number(readCursor(cursor, /^seq (\d{1,9})$/)[0]));
}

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
