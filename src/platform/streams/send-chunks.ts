import type { ServerResponse } from 'node:http';
import type { Response } from 'express';
import { compress } from '../http/compression';
import type { Watch } from '../wakeups/wakeups';

/** Waits until the reader has taken what was written, or has gone. */
export const drained = (response: ServerResponse): Promise<void> =>
  new Promise((resolve) => {
    const resume = (): void => {
      source.off('drain', resume);
      response.off('close', resume);
      resolve();
    };
    // On a compressed response, `on` adds the listener to the zlib stream instead, and returns that stream.
    const source = response.on('drain', resume);
    response.on('close', resume);
  });

/**
 * Sends a long answer no faster than it is read. The headers wait for the first chunk, so that its failure is a real
 * error answer. After that, a failure or a closed watch cuts the connection, so that no reader takes a part for the whole.
 */
export async function sendChunks(
  response: Response,
  mediaType: string,
  nextChunk: () => Promise<IteratorResult<string, void>>,
  watch: Watch,
): Promise<void> {
  void watch.closed().then(() => response.writableEnded || response.destroy());
  response.setHeader('Content-Type', mediaType);
  compress(response);
  while (response.req.method !== 'HEAD' && !response.destroyed) {
    const { done, value } = await nextChunk();
    if (done) break;
    if (!response.write(value) && !response.destroyed) await drained(response);
  }
  response.end();
}
