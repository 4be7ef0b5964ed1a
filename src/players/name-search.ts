// Players are found by the start of their name, in any letter case. Postgres's own `lower` depends on the server's
// locale, and often knows only ASCII. So names are folded here, and the database compares the results byte by byte.
import { foreignCursor, readCursor } from '../platform/http/page';
import { UUID_SOURCE } from '../platform/schema/shorthands';
import type { PlayerEntity } from './player.entity';

/** It sorts after every other character, and no folded text holds it. */
export const LAST_CHARACTER = '\u{10ffff}';

/**
 * The same text for all spellings that differ only in case, in width, in how an accent is encoded, or by invisible
 * characters. Stored names were folded by this function, so a change to it needs a migration that folds them again.
 */
export const foldName = (name: string): string =>
  name
    .replace(/[\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}]/gu, '')
    .normalize('NFKC')
    // Going through upper case turns ß into ss, and the Turkish ı into i.
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    // Lower case gives a word's last Σ a form of its own, and the Turkish İ a second dot.
    .replaceAll('ς', 'σ')
    .replaceAll('i\u0307', 'i')
    .normalize('NFC');

/** A place in the order of names. */
export interface NameCursor {
  foldedName: string;
  id: string;
}

export const nameColumns = (name: string | null): Pick<PlayerEntity, 'name' | 'foldedName'> => ({
  name,
  foldedName: name === null ? null : foldName(name),
});

/** What the index `players_by_name` holds. ASCII names from before `folded_name` existed have none stored. */
export const FOLDED_NAME = 'coalesce(folded_name, lower(name COLLATE "C"))';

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
