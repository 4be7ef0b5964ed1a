// Reads the element's attributes and properties, and checks what can be checked without the server.
import type { Taba } from 'taba-client';
import type { Pace, TabaGameElement } from './public';

/** The developer's mistake. Its message is for the console. */
export class SetupError extends Error {}

/** How long things take, as a share of the usual. */
export const PACES: Record<Pace, number> = { normal: 1, fast: 0.3, off: 0 };

/** A game that exists. */
export interface GameSettings {
  id: string;
  invite?: string;
  isReplay?: boolean;
  at?: number;
}

/** A game to create when the visitor presses Start. */
export interface Offer {
  ruleset: string;
  against?: string[];
  /** The server checks these, so the element needs no change for a new option. */
  options: Record<string, unknown>;
}

export interface Settings {
  server: string;
  token?: string;
  client?: Taba;
  pace: Pace;
  betterMoves: TabaGameElement['betterMoves'];
  guestName?: string;
  subject: GameSettings | Offer;
}

export const playsAsGuest = ({ token, client }: Settings): boolean => !token && !client;

/** The nearest `lang`, on the element or around it. */
export function languageOf(element: Element): string {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return element.closest('[lang]:not([lang=""])')?.getAttribute('lang') ?? (host ? languageOf(host) : 'en');
}

function readServer(text: string | undefined): string {
  if (!text) throw new SetupError('set "server" to the address of your Taba server');
  // A link resolves a path such as /taba. Its protocol is only a colon if the address is malformed.
  const { href, protocol } = Object.assign(document.createElement('a'), { href: text });
  if (!/^(https?:|\.{0,2})\//i.test(text) || !/^https?:$/.test(protocol))
    throw new SetupError(`"server" must be an address such as https://taba.example.org, not "${text}"`);
  return href;
}

function readOptions(text = '{}'): Offer['options'] {
  let options: unknown;
  try {
    options = JSON.parse(text);
  } catch (error) {
    throw new SetupError(`"options" must be JSON, such as {"beads":2}: ${(error as Error).message}`);
  }
  if (typeof options !== 'object' || !options || Array.isArray(options))
    throw new SetupError(`"options" must be a JSON object, such as {"beads":2}, not ${text}`);
  // The check at loading sends options as text, so it would miss this, and only Start would fail.
  if (/:\s*"(\d+|true|false)"/.test(text))
    throw new SetupError(
      `"options" must have no quotes around a number, true or false, as it has in ${text}`,
    );
  return options as Offer['options'];
}

export function readSettings({
  element,
  defaultServer,
}: {
  element: TabaGameElement;
  defaultServer?: string;
}): Settings {
  // A template often writes an empty attribute for a value that it lacks.
  const read = (name: string): string | undefined => element.getAttribute(name)?.trim() || undefined;
  const [id, ruleset, at, pace = 'normal'] = ['game', 'ruleset', 'at', 'pace'].map(read);
  const { token, client, betterMoves } = element;
  const isReplay = element.hasAttribute('replay') || at !== undefined;

  if (element.hasAttribute('token'))
    throw new SetupError('"token" is a property and not an attribute, to keep it out of the markup');
  if (token !== undefined && !/^[!-~]+$/.test(token))
    throw new SetupError('"token" must be the text of a player\'s token');
  if (!Object.hasOwn(PACES, pace)) throw new SetupError(`"pace" must be normal, fast or off, not "${pace}"`);
  if (at && !/^\d+$/.test(at)) throw new SetupError(`"at" must be a step's number, from 0, not "${at}"`);
  if (id && !/^[\w-]+$/.test(id)) throw new SetupError(`"game" must be a game's id, not "${id}"`);
  if (isReplay && !id) throw new SetupError('a replay needs "game", the id of the game to show');

  const readOffer = (): Offer => {
    if (!ruleset) throw new SetupError('set "ruleset" to offer a new game, or "game" to show one');
    return { ruleset, against: read('against')?.split(/[\s,]+/), options: readOptions(read('options')) };
  };
  return {
    server: client?.url ?? readServer(read('server') ?? defaultServer),
    token,
    client,
    pace: pace as Pace,
    betterMoves,
    guestName: read('guest-name'),
    subject: id ? { id, invite: read('invite'), isReplay, at: at ? Number(at) : undefined } : readOffer(),
  };
}
