import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { causeOf, codeOf } from '../platform/errors/user-error';
import { encodingOf, isGzip, UnreadableJson } from '../platform/text/json-text';
import { type RecordBytes, RecordSplitter } from './record-splitter';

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

async function* unzipped(input: Chunks): Chunks {
  const [head, chunks] = await peek(input);
  // The pipeline's error also reaches whoever reads its last stream.
  yield* isGzip(head) ? (pipeline(chunks, createGunzip(), () => {}) as Chunks) : chunks;
}

async function* asUtf8(input: Chunks): Chunks {
  const [head, chunks] = await peek(input);
  const encoding = encodingOf(head, 'utf-8');
  if (encoding === 'utf-8') return void (yield* chunks);
  const decoder = new TextDecoder(encoding);
  for await (const chunk of chunks) yield Buffer.from(decoder.decode(chunk, { stream: true }));
}

async function* contentsOf(file: string): Chunks {
  try {
    yield* asUtf8(unzipped(file === '-' ? process.stdin : createReadStream(file)));
  } catch (error) {
    const isDamaged = codeOf(error)?.startsWith('Z_');
    throw new UnreadableJson(
      `${isDamaged ? 'is a gzip file that is damaged or cut off' : 'cannot be read'}: ${causeOf(error)}`,
    );
  }
}

/** The records in a file, or in standard input for `-`, gzipped or not. It holds about one record at a time. */
export async function* recordsIn(file: string): AsyncGenerator<RecordBytes> {
  const splitter = new RecordSplitter();
  for await (const chunk of contentsOf(file)) yield* splitter.push(chunk);
  yield* splitter.end();
}
