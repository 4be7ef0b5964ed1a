// The words of the element and the page. They come from the server, so an operator's own languages work here too.
//
//   const { say } = await loadLanguage(taba, 'fr', 'element.');

import { IntlMessageFormat } from 'intl-messageformat';
import type { Taba } from 'taba-client';
import type { Language } from '../../src/engine/core/language';

export type { Language, MessageKey, Values } from '../../src/engine/core/language';

/** Loads the messages whose keys start with `prefix`. */
export async function loadLanguage(taba: Taba, lang: string | undefined, prefix: string): Promise<Language> {
  const { data } = await taba.api.GET('/v1/languages/messages', { params: { query: { lang, prefix } } });
  const messages = new Map(
    data.messages.map(({ key, text, lang }) => [
      key,
      new IntlMessageFormat(text, lang, undefined, { ignoreTag: true }),
    ]),
  );
  return {
    ...data.language,
    // A bundle that is newer than its server may name a message that the server lacks.
    say: (key, values) => (messages.get(key)?.format(values) as string | undefined) ?? key,
  };
}

/** Keeps a person's text from reordering the sentence around it, whichever way each is written. */
export const isolated = (text: string): string => `\u2068${text}\u2069`;
