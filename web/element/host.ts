import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Taba, Table } from 'taba-client';
import type { Language } from '../common/language';
import type { TabaGameElement, TabaGameEventMap } from './public';
import type { Settings } from './settings';
import type { StreamPlace } from './stream-place';

/** What the custom element and the components inside it share. */
export interface Host {
  element: TabaGameElement;
  defaultServer?: string;
  /** Set while a game is on screen. */
  shown?: { table: Table; seek: (seq: number) => void };
}

export interface Surroundings {
  host: Host;
  settings: Settings;
  taba: Taba;
  language: Language;
  say: Language['say'];
  /** Undefined with the page's own client, which decides for itself when to stream. */
  streamPlace?: StreamPlace;
}

export const SurroundingsContext = createContext<Surroundings>(undefined as never);

export const useSurroundings = (): Surroundings => useContext(SurroundingsContext);

export function fire<Type extends keyof TabaGameEventMap>(
  { element }: Host,
  type: Type,
  detail: TabaGameEventMap[Type]['detail'],
): void {
  element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}
