import ar from './ar.json';
import en from './en.json';
import fr from './fr.json';

/** Each language's ICU messages, by key. English is first, since the others fall back to it. */
export const SHIPPED_LANGUAGES: Readonly<Record<string, Readonly<Record<string, string>>>> = { en, fr, ar };
