import type { Language } from '../../engine/core/language';
import { invalidParameter } from '../../platform/errors/problem';
import { inert, isolated } from '../../platform/text/plain-text';
import type { CompiledMessage } from './compiled-message';
import { type LanguageFile, operatorsFiles, shippedFiles } from './language-files';

export const ENGLISH = 'en';

export interface LoadedLanguage extends Language {
  messages: ReadonlyMap<string, CompiledMessage>;
}

/** A tag and what it falls back to, in lower case: `fr-ca`, then `fr`. */
function fallbacksOf(tag: string): string[] {
  const parts = tag.toLowerCase().split(/[-_]/);
  return parts.map((_part, dropped) => parts.slice(0, parts.length - dropped).join('-'));
}

function languageFrom(files: LanguageFile[], id: string): LoadedLanguage {
  const filesOf = (tag: string): LanguageFile[] => files.filter((file) => file.id.toLowerCase() === tag);
  // A later file's message replaces an earlier one's.
  const layers = [ENGLISH, ...fallbacksOf(id).reverse()].flatMap(filesOf);
  const messages = new Map(layers.flatMap((file) => [...file.messages]));
  const ownName = layers.findLast((file) => file.id === id && file.messages.has('language.name'));
  return {
    id,
    name:
      ownName?.messages.get('language.name')?.format() ??
      new Intl.DisplayNames(id, { type: 'language' }).of(id) ??
      id,
    direction: directionOf(id),
    messages,
    say(key, values) {
      const message = messages.get(key);
      if (!message) throw new Error(`There is no message ${key}`);
      return message.format(values);
    },
  };
}

/** The languages that this server speaks: those that Taba ships, and the operator's own. */
export class Languages {
  readonly all: LoadedLanguage[];
  private readonly byTag: Map<string, LoadedLanguage>;

  /** Throws a `UserError` if a file in the operator's folder is malformed. */
  constructor(folder?: string) {
    const shipped = shippedFiles();
    const files = [...shipped, ...(folder ? operatorsFiles(folder, shipped[0]) : [])];
    this.all = [...new Set(files.map(({ id }) => id))].map((id) => languageFrom(files, id));
    this.byTag = new Map(this.all.map((language) => [language.id.toLowerCase(), language]));
  }

  /** The language for a request's `lang`. */
  find(lang?: string, refuse = invalidParameter): LoadedLanguage {
    if (lang === undefined) return this.all[0];
    const language = fallbacksOf(lang)
      .map((tag) => this.byTag.get(tag))
      .find(Boolean);
    if (language) return language;
    throw refuse('lang', `must be one of ${this.all.map(({ id }) => id).join(', ')}`);
  }
}

/** The right-to-left scripts that are in use, by their ISO 15924 codes. */
export const RIGHT_TO_LEFT_SCRIPTS = 'Adlm Arab Hebr Mand Mend Nkoo Rohg Samr Syrc Thaa Yezi'.split(' ');
/** Codes for a style of one of them, such as Nastaliq. */
const STYLES = ['Aran', 'Syre', 'Syrj', 'Syrn'];

/** By the language's script. Node 20's own `textInfo` calls any language for which it has no data left-to-right. */
function directionOf(tag: string): Language['direction'] {
  const { script = '' } = new Intl.Locale(tag).maximize();
  return [...RIGHT_TO_LEFT_SCRIPTS, ...STYLES].includes(script) ? 'rtl' : 'ltr';
}

/** In a right-to-left language, wraps a text so that its first letter sets its direction, whatever is around it. */
export const directed = (text: string, { direction }: Language): string =>
  direction === 'rtl' ? `\u2068${text}\u2069` : text;

/** A player's name that cannot reorder the sentence around it. In a right-to-left one, even plain ASCII could. */
export const nameInSentence = (name: string, language: Language): string =>
  language.direction === 'rtl' ? directed(inert(name), language) : isolated(name);
