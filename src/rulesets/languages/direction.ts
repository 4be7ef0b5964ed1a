import type { Language } from '../../engine/core/language';
import { inert, isolated } from '../../platform/text/plain-text';

/** The right-to-left scripts that are in use, by their ISO 15924 codes. */
export const RIGHT_TO_LEFT_SCRIPTS = 'Adlm Arab Hebr Mand Mend Nkoo Rohg Samr Syrc Thaa Yezi'.split(' ');
/** Codes for a style of one of them, such as Nastaliq. */
const STYLES = ['Aran', 'Syre', 'Syrj', 'Syrn'];

/** By the language's script. Node 20's own `textInfo` calls any language for which it has no data left-to-right. */
export function directionOf(tag: string): Language['direction'] {
  const { script = '' } = new Intl.Locale(tag).maximize();
  return [...RIGHT_TO_LEFT_SCRIPTS, ...STYLES].includes(script) ? 'rtl' : 'ltr';
}

/** In a right-to-left language, wraps a text so that its first letter sets its direction, whatever is around it. */
export const directed = (text: string, { direction }: Language): string =>
  direction === 'rtl' ? `\u2068${text}\u2069` : text;

/** A player's name that cannot reorder the sentence around it. In a right-to-left one, even plain ASCII could. */
export const nameInSentence = (name: string, language: Language): string =>
  language.direction === 'rtl' ? directed(inert(name), language) : isolated(name);
