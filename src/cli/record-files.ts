import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { Tokenizer, TokenType } from '@streamparser/json';
import { causeOf, codeOf } from '../platform/errors/user-error';
import { decoderFor, UnreadableJson } from '../platform/text/json-text';
import { RECORD_LIMIT } from '../records/record';

type Chunks = AsyncIterable<Buffer>;

/** The first two bytes, which tell gzip and UTF-16 from UTF-8, and the whole input with those bytes put back. */
async function peek(chunks: Chunks): Promise<[head: Buffer, whole: Chunks]> {
  const iterator = chunks[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  while (head.length < 2) {
    const next = await iterator.next();
    if (next.done) break;
    head = Buffer.concat([head, next.value]);
  }
  async function* whole(): Chunks {
    yield head;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return [head, whole()];
}

async function* bytesOf(file: string): Chunks {
  try {
    const [head, chunks] = await peek(file === '-' ? process.stdin : createReadStream(file));
    const isGzip = head[0] === 0x1f && head[1] === 0x8b;
    // The pipeline's error also reaches whoever reads its last stream.
    yield* isGzip ? (pipeline(chunks, createGunzip(), () => {}) as Chunks) : chunks;
  } catch (error) {
    const isDamaged = codeOf(error)?.startsWith('Z_');
    throw new UnreadableJson(
      `${isDamaged ? 'is a gzip file that is damaged or cut off' : 'cannot be read'}: ${causeOf(error)}`,
    );
  }
}

/** Cuts chunks at the ends of lines, so that the lines before a bad byte are read. */
async function* byLine(chunks: Chunks): Chunks {
  for await (const chunk of chunks)
    for (let start = 0; start < chunk.length;)
      yield chunk.subarray(start, (start = chunk.indexOf('\n', start) + 1 || chunk.length));
}

/** The text in chunks. Each ends at a closing brace or a line's end if it has one, so that a line's start comes whole. */
async function* textOf(file: string): AsyncGenerator<string> {
  const [head, chunks] = await peek(bytesOf(file));
  const decode = decoderFor(head);
  let rest = '';
  for await (const chunk of byLine(chunks)) {
    const text = rest + decode(chunk, { stream: true });
    const end = Math.max(text.lastIndexOf('}'), text.lastIndexOf('\n')) + 1 || text.length;
    yield text.slice(0, end);
    rest = text.slice(end);
  }
  yield rest;
  decode();
}

/** A record's text, or whatever stands in its place. The tokenizer only finds its end, and `parseJson` reads it. */
export class RecordText {
  text = '';
  isComplete = false;
  private readonly tokenizer = new Tokenizer();

  constructor(
    /** The line on which it begins. */
    readonly line: number,
    /** False if the line alone does not tell it from other records. */
    readonly beginsLine: boolean,
    readonly isObject: boolean,
  ) {
    let depth = 0;
    this.tokenizer.onToken = ({ token }) => {
      if (token === TokenType.LEFT_BRACE) depth++;
      else if (token === TokenType.RIGHT_BRACE) this.isComplete = --depth === 0;
    };
    // After a bad token it reads no more, and `endsBefore` finds the end.
    this.tokenizer.onError = () => {};
  }

  add(part: string): void {
    this.text += part;
    if (this.isObject) this.tokenizer.write(part);
  }
}

/** Text up to where a record can end: a closing brace, or the end of a line. */
const PART = /[^}\n]*[}\n]|[^}\n]+/g;
const BETWEEN_RECORDS = /^[\s,[\]]*/;

/**
 * The records in a file, or in standard input for `-`, gzipped or not. They may come one on each line, one after
 * another, or in a JSON array. It holds about one record at a time.
 */
export async function* recordsIn(file: string): AsyncGenerator<RecordText> {
  let record: RecordText | undefined;
  let [line, lastRecordLine, openArrays, size, isNewLine] = [1, 0, 0, 0, true];
  for await (const text of textOf(file))
    for (let part of text.match(PART) ?? []) {
      if (record && (record.isComplete || (isNewLine && endsBefore(record, part)))) {
        yield record;
        [lastRecordLine, record, size] = [record.line, undefined, 0];
      }
      if ((size += Buffer.byteLength(part)) > RECORD_LIMIT)
        throw new UnreadableJson(`is too large: a record is at most ${RECORD_LIMIT} bytes`);
      isNewLine = part.endsWith('\n');
      if (!record) {
        const [gap] = BETWEEN_RECORDS.exec(part)!;
        openArrays += gap.split('[').length - gap.split(']').length;
        if (openArrays < 0) throw new UnreadableJson(`has a stray ] on line ${line}`);
        part = part.slice(gap.length);
        if (part) record = new RecordText(line, line !== lastRecordLine, part.startsWith('{'));
      }
      record?.add(part);
      line += Number(isNewLine);
    }
  if (record) yield record;
  if (openArrays > 0) throw new UnreadableJson('is cut off: its array of records never ends');
}

/**
 * A record that was cut off never closes its brackets, so the next line that holds a record ends it. Other text is one
 * fault for each line, except at the start of a file, which may be something else altogether.
 */
function endsBefore({ isObject, line }: RecordText, next: string): boolean {
  if (isObject) return next.startsWith('{') && next.includes('"formatVersion"');
  return line > 1 || next.startsWith('{');
}
