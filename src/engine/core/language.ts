// The engine holds no sentences. It names a message by its key in the files of ../languages, and gives the values
// for its placeholders. A `Language`, which comes from outside, turns the two into text.
//
//   language.say('frame.wins', { name: 'Amira' })  // 'Amira wins.', or 'Amira gagne.'

import english from '../languages/en.json';

export type MessageKey = keyof typeof english;
export type Values = Readonly<Record<string, string | number | boolean | null>>;

/** The arguments of `say`. */
export type Message = readonly [key: MessageKey, values?: Values];

export const DIRECTIONS = ['ltr', 'rtl'] as const;

export interface Language {
  /** A language tag, such as `fr`. */
  id: string;
  /** Its name for itself. */
  name: string;
  direction: (typeof DIRECTIONS)[number];
  say: (...message: Message) => string;
}

/** A message without placeholders, for developers: in the contract, in a problem or in a command's output. */
export const inEnglish = (key: MessageKey): string => english[key];

/** Several names as one value: "Amira and Omar". */
export const listOf = ({ say }: Language, names: string[]): string =>
  names.reduce((first, second, index) =>
    say(index === names.length - 1 ? 'list.end' : 'list.middle', { first, second }),
  );
