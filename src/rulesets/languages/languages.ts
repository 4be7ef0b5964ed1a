import type { Language } from '../../engine/core/language';
import { invalidParameter } from '../../platform/errors/problem';
import type { CompiledMessage } from './compiled-message';
import { directionOf } from './direction';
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
