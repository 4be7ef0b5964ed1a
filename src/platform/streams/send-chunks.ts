import type { ServerResponse } from 'node:http';
import type { Watch } from '../wakeups/watch';

/** Waits until the reader has taken what was written, or has gone. */
export const drained = (response: ServerResponse): Promise<void> =>
  new Promise((resolve) => {
    const resume = (): void => {
      response.off('drain', resume).off('close', resume);
      resolve();
    };
    response.on('drain', resume).on('close', resume);
  });

/**
 * Sends a long answer no faster than it is read. The headers wait for the first chunk, so that its failure is a real
 * error answer. After that, a failure or a closed watch cuts the connection, so that no reader takes a part for the whole.
 */
export async function sendChunks(
  response: ServerResponse,
  mediaType: string,
  nextChunk: () => Promise<IteratorResult<string, void>>,
  watch: Watch,
): Promise<void> {
  void watch.closed().then(() => response.writableEnded || response.destroy());
  response.setHeader('Content-Type', mediaType);
  while (response.req.method !== 'HEAD' && !response.destroyed) {
    const { done, value } = await nextChunk();
    if (done) break;
    if (!response.write(value) && !response.destroyed) await drained(response);
  }
  response.end();
}
