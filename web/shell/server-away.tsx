import type { JSX } from 'preact';
import { 'page.away' as ar } from '../../src/engine/languages/ar.json';
import { 'page.away' as en } from '../../src/engine/languages/en.json';
import { 'page.away' as fr } from '../../src/engine/languages/fr.json';
import { preferredAmong } from '../common/page-language';

/** The only message in the bundle. All the others come from the server. */
const TEXTS: Record<string, string> = { en, fr, ar };

export function ServerAway(): JSX.Element {
  const lang = preferredAmong(Object.keys(TEXTS));
  return (
    <main class="home" lang={lang} dir={lang === 'ar' ? 'rtl' : 'ltr'}>
      <h1>Taba</h1>
      <p role="alert">{TEXTS[lang]}</p>
    </main>
  );
}
