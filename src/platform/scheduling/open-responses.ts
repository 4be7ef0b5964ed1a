import type { ServerResponse } from 'node:http';

/** Each caller's responses that are still open, to tell how much they have been sent and have not read. */
export class OpenResponses {
  private readonly byCaller = new Map<string, Set<ServerResponse>>();

  add(caller: string, response: ServerResponse): void {
    const responses = this.byCaller.get(caller) ?? new Set();
    if (responses.has(response)) return;
    this.byCaller.set(caller, responses.add(response));
    response.once('close', () => {
      responses.delete(response);
      if (responses.size === 0) this.byCaller.delete(caller);
    });
  }

  unreadBytesOf(caller: string): number {
    return [...(this.byCaller.get(caller) ?? [])].reduce((sum, response) => sum + response.writableLength, 0);
  }
}
