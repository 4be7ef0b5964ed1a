import type { Language } from '../core/language';
import { letterOf } from '../core/vocabulary';
import type { GameState, Occupant } from '../referee/state';

/** Returns a player's name, in a form that is safe to put inside a sentence. Undefined for a deleted player. */
export type NameOf = (playerId: string) => string | undefined;

/** The invisible characters that keep a name's direction to itself. */
const ISOLATES = /[\u2068\u2069]/g;

function occupantName({ playerId, bot }: Occupant, nameOf: NameOf, { say }: Language): string {
  return bot ? say(`name.bot.${bot}`) : (nameOf(playerId ?? '') ?? say('name.deleted'));
}

/**
 * Each seat's name, or null if it is empty. Seats with the same name get their letter added, as in "Amira (B)".
 */
export function seatNames({ seats }: GameState, nameOf: NameOf, language: Language): (string | null)[] {
  const names = seats.map((occupant) => occupant && occupantName(occupant, nameOf, language));
  const seen = names.map((name) => name?.replace(ISOLATES, ''));
  return names.map((name, seat) =>
    name !== null && seen.indexOf(seen[seat]) !== seen.lastIndexOf(seen[seat])
      ? language.say('name.lettered', { name, letter: letterOf(seat) })
      : name,
  );
}

/** Brackets of every shape, and the pieces from which tall square ones are built. */
const OPENING = /(?![{\p{QMark}])[\p{Ps}\u23a1-\u23a3]/gu;
const CLOSING = /(?![}\p{QMark}])[\p{Pe}\u23a4-\u23a6]/gu;

/** A name that somebody chose, as it is shown. Square brackets are kept for a bot's mark, so its own become round. */
export const unmarked = (name: string): string => name.replace(OPENING, '(').replace(CLOSING, ')');

/** Somebody's own bot is marked in a way that no person and no built-in bot is, whatever they are called. */
export function marked(name: string, isBot: boolean | undefined, { say }: Pick<Language, 'say'>): string {
  if (!isBot) return unmarked(name);
  const text = say('name.own-bot', { name: unmarked(name) });
  // An operator's language may have a mark that a person could type.
  return text.includes('[') ? text : `[${text}]`;
}
