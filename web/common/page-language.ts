// The language that the page is in. Nothing is drawn before it has loaded, and the page is drawn anew when it changes.
import type { Schemas } from 'taba-client';
import { taba } from '../api/client';
import { type Language, loadLanguage } from './language';
import { recall, remember } from './storage';
import { Store } from './store';

export const languages = new Store<{ offered: Schemas['Language'][]; current?: Language }>({ offered: [] });

export function language(): Language {
  const { current } = languages.state;
  if (!current) throw new Error('the language has not loaded yet');
  return current;
}

export const say: Language['say'] = (...message) => language().say(...message);

/** The visitor's own choice, then the browser's languages, then English. `fr-CA` is content with `fr`. */
export function preferredAmong(ids: string[]): string {
  const wanted = [recall('language') ?? [], navigator.languages].flat().map((tag) => tag.toLowerCase());
  const longestFirst = ids.toSorted((a, b) => b.length - a.length);
  const matches = wanted.flatMap((tag) => [
    ...longestFirst.filter((id) => `${tag}-`.startsWith(`${id.toLowerCase()}-`)),
    ...ids.filter((id) => id.startsWith(`${tag.split('-')[0]}-`)),
  ]);
  return matches[0] ?? 'en';
}

async function loadPreferred(): Promise<void> {
  const preferred = (): string => preferredAmong(languages.state.offered.map(({ id }) => id));
  // The page also uses messages of the engine's, such as the names of the bots.
  const current = await loadLanguage(taba, preferred(), '');
  if (current.id !== preferred()) return;
  Object.assign(document.documentElement, { lang: current.id, dir: current.direction });
  languages.set({ current });
}

export async function loadLanguages(): Promise<void> {
  const offered = [];
  for await (const each of taba.list('/v1/languages')) offered.push(each);
  languages.set({ offered });
  await loadPreferred();
}

export function chooseLanguage(id: string): Promise<void> {
  remember('language', id);
  return loadPreferred();
}
