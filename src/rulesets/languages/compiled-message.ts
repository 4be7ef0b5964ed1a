import {
  isDateElement,
  isLiteralElement,
  isNumberElement,
  isPluralElement,
  isPoundElement,
  isSelectElement,
  isTimeElement,
  type MessageFormatElement,
} from '@formatjs/icu-messageformat-parser';
import { IntlMessageFormat } from 'intl-messageformat';
import { LRUCache } from 'lru-cache';
import type { Values } from '../../engine/core/language';

const REMEMBERED_TEXTS = 2000;

const everyElement = (elements: MessageFormatElement[]): MessageFormatElement[] =>
  elements.flatMap((element) =>
    isPluralElement(element) || isSelectElement(element)
      ? [element, ...Object.values(element.options).flatMap(({ value }) => everyElement(value))]
      : element,
  );

/** One ICU message of one language. The constructor throws if it could not be formatted. */
export class CompiledMessage {
  readonly placeholders: string[];
  private readonly icu: IntlMessageFormat;
  /** Plural rules are slow, and a game's frames repeat the same few captions and sentences. */
  private texts?: LRUCache<string, string>;

  constructor(
    readonly source: string,
    readonly locale: string,
  ) {
    // Messages are plain text, in which `<b>` means nothing.
    this.icu = new IntlMessageFormat(source, locale, undefined, { ignoreTag: true });
    const elements = everyElement(this.icu.getAst());
    if (elements.some((element) => isDateElement(element) || isTimeElement(element)))
      throw new Error('no value is a date or a time');
    // A faulty style shows only when a number is formatted with it.
    for (const number of elements.filter(isNumberElement))
      new IntlMessageFormat([number], locale).format({ [number.value]: 1 });
    this.placeholders = [
      ...new Set(
        elements.flatMap((each) => (isLiteralElement(each) || isPoundElement(each) ? [] : each.value)),
      ),
    ];
  }

  format(values: Values = {}): string {
    const format = (): string => this.icu.format(values) as string;
    if (this.placeholders.length === 0) return format();
    const key = this.placeholders.map((name) => values[name]).join('\0');
    this.texts ??= new LRUCache({ max: REMEMBERED_TEXTS });
    let text = this.texts.get(key);
    if (text === undefined) this.texts.set(key, (text = format()));
    return text;
  }
}
