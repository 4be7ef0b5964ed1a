import { foreignCursor, readCursor } from '../platform/http/page';
import { UUID_SOURCE } from '../platform/schema/shorthands';
import { foldName, type NameCursor } from './name-search';
import type { PlayerEntity } from './player.entity';

const NAME_CURSOR = new RegExp(`^(${UUID_SOURCE}) ([^\\0]*)$`);

/** It holds the name itself, so that paging goes on in place even if that player is renamed or deleted. */
export const nameCursor = ({ id, name, foldedName }: PlayerEntity): string =>
  `${id} ${foldedName ?? foldName(name ?? '')}`;

export function readNameCursor(cursor: string | undefined, prefix: string): NameCursor | undefined {
  if (cursor === undefined) return undefined;
  const [id, foldedName] = readCursor(cursor, NAME_CURSOR);
  if (!foldedName.startsWith(prefix)) throw foreignCursor();
  return { id, foldedName };
}
