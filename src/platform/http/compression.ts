import compression from 'compression';
import type { RequestHandler, Response } from 'express';
import { constants } from 'node:zlib';

// Compresses answers for callers who accept that. The work is done on zlib's threads, not on the event loop.
// An answer that is sent whole is compressed if it is large. One that is written in parts must ask for it.

/** Above the size of a plain move's answer. */
const THRESHOLD_BYTES = 4096;

const compressor = compression({
  threshold: THRESHOLD_BYTES,
  // A range counts the bytes of the uncompressed file. The library does not know that NDJSON and YAML are text.
  filter: (request, response) =>
    response.statusCode !== 206 &&
    (compression.filter(request, response) || /ndjson|yaml/.test(response.get('Content-Type') ?? '')),
  // Each write goes out at once, so that an export's lines do not wait for later ones.
  flush: constants.Z_SYNC_FLUSH,
  brotli: {
    flush: constants.BROTLI_OPERATION_FLUSH,
    // A window of 256 KiB. The default would hold several megabytes for each open answer.
    params: { [constants.BROTLI_PARAM_LGWIN]: 18 },
  },
});

/** Compresses whatever is written to this response from now on. */
export const compress = (response: Response): void => void compressor(response.req, response, () => {});

/** For a folder of small files, which Express sends in parts. */
export const compressFiles: RequestHandler = compressor;

type End = (this: Response, ...args: unknown[]) => Response;

const endAndCompressIfLarge: End = function (...args) {
  const { end } = Object.getPrototypeOf(this) as { end: End };
  const size = typeof args[0] === 'string' ? args[0].length : Number(this.getHeader('Content-Length'));
  if (this.headersSent || !(size >= THRESHOLD_BYTES)) return end.apply(this, args);

  // The library would pause for a slow reader, and hold the whole body where the scheduler cannot count it.
  // Told that every write was taken, it finishes, and what is unread shows in `writableLength`.
  const write = this.write.bind(this);
  this.write = (chunk: unknown): boolean => (write(chunk), true);
  this.end = end;
  compress(this);
  return this.end(...(args as []));
};

/**
 * Calls the library only once an answer turns out to be large, so that moves and event streams do not pay for it. All
 * responses share one function: a closure for each keeps it alive through garbage collections, and slows every move.
 */
export const compressLargeAnswers: RequestHandler = (_request, response, next) => {
  response.end = endAndCompressIfLarge;
  next();
};
