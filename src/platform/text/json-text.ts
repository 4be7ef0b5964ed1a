const MAX_DEPTH = 32;
/** Parsing takes time for each value, so values have a limit of their own. The longest record has about half as many. */
const MAX_VALUES = 250_000;
const SEVERAL = 'holds several JSON documents one after another: send one record or request at a time';
const UTF_8 = new TextDecoder('utf-8', { fatal: true });

/** The bytes are not a JSON document. The message completes "the body …" or "the file …". */
export class UnreadableJson extends Error {}

export class TooManyValues extends UnreadableJson {}

/** What is left of an object after a shell has removed its double quotes, or kept the quotes and backslashes around them. */
export class MangledQuotes extends UnreadableJson {}
const MANGLED_QUOTES = /^\s*(?:'\{|"\{\\?"?\w|\{\s*[\w\\'])/;

/** What people send or save by mistake, known by how it starts. */
const NOT_JSON: [start: RegExp, complaint: string][] = [
  [
    /^\s*(?:\d{1,3}\s+){4}/,
    'is a list of decimal bytes, as PowerShell writes for (Invoke-WebRequest URL).Content: save it with Invoke-WebRequest URL -OutFile FILE',
  ],
  [/^\s*<[!?\w]/, 'is not valid JSON: it is HTML or XML'],
  [/^```/, 'is not valid JSON: it is a Markdown fence, which should be removed'],
  [/^HTTP\/\d/, 'is not valid JSON: it starts with HTTP headers, which curl saves when given -i'],
  [/^\w+=/, 'is not valid JSON: it is a form. Send {"name":"value"}, not name=value'],
  [
    /^[^\s"{[]+\.(?:nd)?json\s*$/,
    'is not valid JSON: it is the name of a file. To send the file with curl, put @ before its name',
  ],
];

export const isGzip = ([first, second]: Buffer): boolean => first === 0x1f && second === 0x8b;

/** JSON begins with an ASCII character, so UTF-16 shows in its first two bytes even with no byte-order mark. */
export function encodingOf([first, second]: Buffer, declared: string): string {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'utf-16be';
  return first === 0xef || declared.startsWith('utf-16') ? 'utf-8' : declared;
}

function decode(bytes: Buffer, declared: string): string {
  const encoding = encodingOf(bytes, declared);
  try {
    return (encoding === 'utf-8' ? UTF_8 : new TextDecoder(encoding, { fatal: true })).decode(bytes);
  } catch {
    try {
      // Streaming holds back an unfinished last character, so this succeeds if only the end is missing.
      return `${new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true })}\ufffd`;
    } catch {
      throw new UnreadableJson(`is not valid ${encoding.toUpperCase()} text: save or send it as UTF-8`);
    }
  }
}

/** How deep the brackets go, and whether the text ends with some still open. Refuses too many values, or a second document. */
function nestingOf(text: string): { deepest: number; isOpen: boolean } {
  let depth = 0;
  let deepest = 0;
  let values = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const char = text[index];
    if (char === '{' && depth === 0 && deepest > 0 && !inString) throw new UnreadableJson(SEVERAL);
    if (inString && char === '\\') index++;
    else if (char === '"') inString = !inString;
    else if (!inString && (char === '{' || char === '[')) deepest = Math.max(deepest, ++depth);
    else if (!inString && (char === '}' || char === ']')) depth--;
    if (!inString && (char === ',' || char === '{' || char === '[') && ++values > MAX_VALUES)
      throw new TooManyValues(`is too large: it has more than ${MAX_VALUES} values`);
  }
  return { deepest, isOpen: depth > 0 };
}

/** Reads JSON as shells and editors write it: UTF-8 or UTF-16, with or without a byte-order mark. Blank gives undefined. */
export function parseJsonBytes(bytes: Buffer, declaredCharset = 'utf-8'): unknown {
  if (isGzip(bytes))
    throw new UnreadableJson('is gzipped: unzip it, or send it with the header "Content-Encoding: gzip"');
  const text = decode(bytes, declaredCharset);
  if (text.trim() === '') return undefined;
  const mistake = NOT_JSON.find(([start]) => start.test(text));
  if (mistake) throw new UnreadableJson(mistake[1]);
  const { deepest, isOpen } = nestingOf(text);
  if (deepest > MAX_DEPTH) throw new UnreadableJson(`is nested more than ${MAX_DEPTH} levels deep`);
  try {
    return JSON.parse(text);
  } catch (error) {
    if (MANGLED_QUOTES.test(text))
      throw new MangledQuotes(
        'is not valid JSON: names and text need double quotes, which a shell may strip',
      );
    if (isOpen)
      throw new UnreadableJson('is cut off, or lacks a closing quote or bracket: its JSON never ends');
    const position = /JSON at position (\d+)(?: \(line \d+ column \d+\))?$/.exec(String(error))?.[1];
    const where = position ? ` at character ${Number(position) + 1}` : '';
    throw new UnreadableJson(
      `is not valid JSON${where}: names and text need double quotes, and comments and trailing commas are not allowed`,
    );
  }
}

export const isJsonObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
