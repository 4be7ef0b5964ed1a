import type { Language } from '../../engine/core/language';
import { inert, isolated } from '../../platform/text/plain-text';

/** In a right-to-left language, wraps a text so that its first letter sets its direction, whatever is around it. */
export const directed = (text: string, { direction }: Language): string =>
  direction === 'rtl' ? `\u2068${text}\u2069` : text;

/** A player's name that cannot reorder the sentence around it. In a right-to-left one, even plain ASCII could. */
export const nameInSentence = (name: string, language: Language): string =>
  language.direction === 'rtl' ? directed(inert(name), language) : isolated(name);
