import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SHIPPED_LANGUAGES } from '../../engine/languages';
import { causeOf, UserError } from '../../platform/errors/user-error';
import { isJsonObject, parseJsonBytes, UnreadableJson } from '../../platform/text/json-text';
import { CompiledMessage } from './compiled-message';

export interface LanguageFile {
  /** The language's tag. */
  id: string;
  messages: Map<string, CompiledMessage>;
}

const FILE_NAME = /^([a-z]{2,3}(?:[-_]\w+)*)\.json$/i;

export const shippedFiles = (): LanguageFile[] =>
  Object.entries(SHIPPED_LANGUAGES).map(([id, sources]) => ({
    id,
    messages: new Map(Object.entries(sources).map(([key, source]) => [key, new CompiledMessage(source, id)])),
  }));

function attempt<T>(action: () => T, complaint: (error: unknown) => string): T {
  try {
    return action();
  } catch (error) {
    throw new UserError(complaint(error));
  }
}

/** A message may leave out a placeholder that the English one has, but there is no value for any other. */
function checkedMessage(source: unknown, id: string, english?: CompiledMessage): CompiledMessage {
  if (!english) throw new Error("is not a message's key: check its spelling against en.json");
  if (typeof source !== 'string' || source.trim() === '')
    throw new Error('must be text that is not empty: leave the key out to keep the usual message');
  const message = attempt(
    () => new CompiledMessage(source, id),
    (error) => `is not a valid ICU message (${causeOf(error)})`,
  );
  const stray = message.placeholders.find((name) => !english.placeholders.includes(name));
  if (stray)
    throw new Error(`has no placeholder {${stray}}: it has ${english.placeholders.join(', ') || 'none'}`);
  return message;
}

function operatorsFile(folder: string, name: string, english: LanguageFile): LanguageFile {
  const path = join(folder, name);
  const [id] = attempt(
    () => Intl.getCanonicalLocales(FILE_NAME.exec(name)?.[1].replaceAll('_', '-') ?? ''),
    () => `${path} must be named after its language, such as de.json or pt-BR.json`,
  );
  const sources = attempt(
    () => parseJsonBytes(readFileSync(path)),
    (error) =>
      `${path} ${error instanceof UnreadableJson ? error.message : `cannot be read (${causeOf(error)})`}`,
  );
  if (!isJsonObject(sources))
    throw new UserError(`${path} must hold one JSON object, of keys and their messages`);
  const messages = Object.entries(sources).map(([key, source]): [string, CompiledMessage] => [
    key,
    attempt(
      () => checkedMessage(source, id, english.messages.get(key)),
      (error) => `${path}: ${JSON.stringify(key)} ${causeOf(error)}`,
    ),
  ]);
  return { id, messages: new Map(messages) };
}

/** The JSON files of LANGUAGES_DIR. Hidden ones, which editors and macOS leave behind, are skipped. */
export function operatorsFiles(folder: string, english: LanguageFile): LanguageFile[] {
  return attempt(
    () => readdirSync(folder),
    (error) => `LANGUAGES_DIR must be a folder that can be read (${causeOf(error)})`,
  )
    .filter((name) => /^[^.].*\.json$/i.test(name))
    .sort()
    .map((name) => operatorsFile(folder, name, english));
}
