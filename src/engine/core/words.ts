import type { Language, Message, MessageKey, Values } from './language';
import { letterOf, type Seat } from './vocabulary';

/** A section of the rules. `T` is a message's key, or its text. */
export interface RulesSection<T = MessageKey> {
  /** The same in every language, and in every form of the game. */
  id: string;
  title: T;
  rules: T[];
  /** Our decisions on what the sources leave open. */
  rulings: T[];
}

export interface RulesText<T = MessageKey> {
  summary: T;
  history: T;
  sections: RulesSection<T>[];
}

export interface OptionWords {
  label: MessageKey;
  description: MessageKey;
  /** The label of one of the option's values. */
  value(value: Values[string]): Message;
}

/** Which messages a ruleset uses for what. */
export interface Words<O, M> {
  name: MessageKey;
  /** Which rules are told may depend on the options. Each message gets the options as its values, and `values` too. */
  rules(options: O): RulesText & { values?: Values };
  /** Each of its own reasons why a seat must pass, or a move is illegal, under these options. */
  reasons(options: O): Readonly<Record<string, Message>>;
  options: Readonly<Record<string, OptionWords>>;
  /** The text of a button that offers the move: "Move 4 to 7". */
  label(move: M): Message;
  /** The sentence that reports the move. It also gets the mover's `name`, and `by`, which may be `clock`. */
  report(move: M, namesOf: (seats: Seat[]) => string): Message;
}

export const onOrOff: OptionWords['value'] = (isOn) => [isOn ? 'option.on' : 'option.off'];

export const FIRST_SEAT_WORDS: OptionWords = {
  label: 'option.firstSeat.label',
  description: 'option.firstSeat.description',
  value: (seat) =>
    typeof seat === 'number'
      ? ['option.firstSeat.seat', { seat: letterOf(seat) }]
      : ['option.firstSeat.throw'],
};

/** The rules for these options, in one language. */
export function rulesText<O extends object>(
  words: Words<O, never>,
  options: O,
  { say }: Language,
): RulesText<string> {
  const { summary, history, sections, values } = words.rules(options);
  const text = (key: MessageKey): string => say(key, { ...options, ...values });
  return {
    summary: text(summary),
    history: text(history),
    sections: sections.map(({ id, title, rules, rulings }) => ({
      id,
      title: text(title),
      rules: rules.map(text),
      rulings: rulings.map(text),
    })),
  };
}
