import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { causeOf } from '../errors/user-error';
import { inert } from './plain-text';

const MAX_DEPTH = 32;
/** Parsing takes time for each value, so values have a limit of their own. The longest record has about half as many. */
const MAX_VALUES = 250_000;

/** The input is not a JSON document. The message completes "the body …" or "the file …". It may quote the input: never log it. */
export class UnreadableJson extends Error {}

export class TooManyValues extends UnreadableJson {}

/** What is left of an object after a shell has removed its double quotes, or kept the quotes and backslashes around them. */
export class MangledQuotes extends UnreadableJson {}
const MANGLED_QUOTES = /^\s*(?:'\{|"\{\\?"?\w|\{\s*[\w\\'])/;

/** Decodes the input that begins with `head`: UTF-8, or UTF-16 with a byte-order mark. It refuses bad bytes, and replaces none. */
export function decoderFor(head: Buffer): (bytes?: Buffer, options?: { stream: boolean }) => string {
  const decoder = new TextDecoder(getBOMEncoding(head) ?? 'utf-8', { fatal: true });
  return (bytes, options) => {
    try {
      return decoder.decode(bytes, options);
    } catch {
      throw new UnreadableJson(
        `is not valid ${decoder.encoding.toUpperCase()} text, or is cut off within a character: save or send it as UTF-8`,
      );
    }
  };
}

/** Refuses too many values or levels, before any is built. Gives the number of brackets that are open at the end. */
function checkLimits(text: string): number {
  let depth = 0;
  let values = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const char = text[index];
    if (inString && char === '\\') index++;
    else if (char === '"') inString = !inString;
    else if (!inString && (char === '{' || char === '[')) depth++;
    else if (!inString && (char === '}' || char === ']')) depth--;
    if (depth > MAX_DEPTH) throw new UnreadableJson(`is nested more than ${MAX_DEPTH} levels deep`);
    if (!inString && (char === ',' || char === '{' || char === '[') && ++values > MAX_VALUES)
      throw new TooManyValues(`is too large: it has more than ${MAX_VALUES} values`);
  }
  return depth;
}

/** Blank gives undefined. */
export function parseJson(text: string): unknown {
  if (text.trim() === '') return undefined;
  const openBrackets = checkLimits(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    if (MANGLED_QUOTES.test(text))
      throw new MangledQuotes(
        'is not valid JSON: names and text need double quotes, which a shell may strip',
      );
    if (openBrackets > 0)
      throw new UnreadableJson('is cut off, or lacks a closing quote or bracket: its JSON never ends');
    // The parser quotes the text around the fault, and may cut a character in two.
    throw new UnreadableJson(
      `is not valid JSON: ${inert(
        causeOf(error)
          .replace(/[\t\r\n]+/g, ' ')
          .toWellFormed(),
      )}`,
    );
  }
}

export const parseJsonBytes = (bytes: Buffer): unknown => parseJson(decoderFor(bytes)(bytes));

export const isJsonObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
