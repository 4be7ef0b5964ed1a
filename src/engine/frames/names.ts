// Browsers load this too, so it imports no code: narration.ts would bring them the whole engine.
import type { Language } from '../core/language';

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
