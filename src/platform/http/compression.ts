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

/** Calls the library only once an answer turns out to be large, so that moves and event streams do not pay for it. */
export const compressLargeAnswers: RequestHandler = (_request, response, next) => {
  const end = response.end.bind(response) as (...args: unknown[]) => Response;
  response.end = (...args: unknown[]): Response => {
    const size = typeof args[0] === 'string' ? args[0].length : Number(response.getHeader('Content-Length'));
    if (response.headersSent || !(size >= THRESHOLD_BYTES)) return end(...args);

    // The library would pause for a slow reader, and hold the whole body where the scheduler cannot count it.
    // Told that every write was taken, it finishes, and what is unread shows in `writableLength`.
    const write = response.write.bind(response);
    response.write = (chunk: unknown): boolean => (write(chunk), true);
    response.end = end;
    compress(response);
    return response.end(...(args as []));
  };
  next();
};
