// The language that the page is in. No page is drawn before it has loaded, and each is drawn anew when it changes.
import { type Schemas, Taba } from 'taba-client';
import { taba } from '../api/client';
import { type Language, loadLanguage } from './language';
import { recall, remember } from './storage';
import { Store } from './store';

const RETRY_MS = 2000;

/** It sends no token, so that a banned player can still be told so. */
const visitor = new Taba({ url: taba.url, retryForMs: 10_000 });

interface Languages {
  offered: Schemas['Language'][];
  current?: Language;
  /** The wanted language could not be loaded, and is being asked for again. */
  isLate: boolean;
}

export const languages = new Store<Languages>({ offered: [], isLate: false });

visitor.subscribe(() => visitor.connection === 'reconnecting' && languages.set({ isLate: true }));

export function language(): Language {
  const { current } = languages.state;
  if (!current) throw new Error('the language has not loaded yet');
  return current;
}

export const say: Language['say'] = (...message) => language().say(...message);

/** The person's own choice, then the browser's languages, then English. For `fr-CA`, any French will do. */
export function preferredAmong(ids: string[]): string {
  const baseOf = (tag: string): string => tag.split('-')[0];
  const wanted = [recall('language') ?? [], navigator.languages].flat().map((tag) => tag.toLowerCase());
  const matches = wanted.flatMap((tag) => [
    ...ids.filter((id) => id.toLowerCase() === tag),
    ...ids.filter((id) => id === baseOf(tag)),
    ...ids.filter((id) => baseOf(id) === baseOf(tag)),
  ]);
  return matches[0] ?? 'en';
}

async function load(): Promise<void> {
  const offered: Languages['offered'] = [];
  for await (const each of visitor.list('/v1/languages')) offered.push(each);
  const preferred = (): string => preferredAmong(offered.map(({ id }) => id));
  const id = preferred();
  // With no prefix, since the page also uses the element's messages and the engine's.
  const current = await loadLanguage(visitor, id, '');
  // Another language may have been chosen meanwhile.
  if (id !== preferred()) return load();
  Object.assign(document.documentElement, { lang: current.id, dir: current.direction });
  languages.set({ offered, current, isLate: false });
}

/** Keeps trying until the server answers. */
export async function loadPreferredLanguage(): Promise<void> {
  for (;;) {
    try {
      return await load();
    } catch (error) {
      console.warn(error);
      languages.set({ isLate: true });
      await new Promise((wake) => setTimeout(wake, RETRY_MS));
    }
  }
}

export function chooseLanguage(id: string): void {
  remember('language', id);
  void loadPreferredLanguage();
}
