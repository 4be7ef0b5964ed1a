import type { Taba } from 'taba-client';
import { type Language, loadLanguage } from '../common/language';
import { codeOf } from './problems';
import { SetupError } from './settings';

/** The `element.notice.` messages of each shipped language, which the build puts here. None has a placeholder. */
declare const BUNDLED_NOTICES: Record<string, Record<string, string>>;

/** Enough of a language to say what is wrong while the server cannot be asked. */
export function bundledLanguage(tag: string): Language {
  const [base] = tag.toLowerCase().split(/[-_]/);
  const id = Object.hasOwn(BUNDLED_NOTICES, base) ? base : 'en';
  return { id, name: id, direction: id === 'ar' ? 'rtl' : 'ltr', say: (key) => BUNDLED_NOTICES[id][key] };
}

/** By server and tag, so that the next game on this page need not ask again. */
const loaded = new Map<string, Language>();

/** A language that the server lacks is a mistake if the element itself names it. If only the page does, English will do. */
export async function serverLanguage(taba: Taba, tag: string, isOwn: boolean): Promise<Language> {
  const key = `${taba.url} ${tag}`;
  const known = loaded.get(key);
  if (known) return known;
  try {
    const [own, board] = await Promise.all(
      ['element.', 'board.'].map((each) => loadLanguage(taba, tag, each)),
    );
    const say: Language['say'] = (key, values) => (key.startsWith('board.') ? board : own).say(key, values);
    loaded.set(key, { ...own, say });
    return { ...own, say };
  } catch (error) {
    if (codeOf(error) === 'not-found')
      throw new SetupError(
        `"server" must be the server's own address, without /v1 or /play, not "${taba.url}"`,
      );
    if (codeOf(error) !== 'validation-failed' || tag === 'en') throw error;
    if (isOwn) throw new SetupError(`lang="${tag}": ${(error as Error).message}`);
    return serverLanguage(taba, 'en', false);
  }
}
