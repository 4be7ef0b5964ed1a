import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import type { Api, Schemas } from '../client/dist/index.js';

export type GameEvent = Schemas['GameEvent'];

/** Registers a webhook on a local port, and passes on each genuine event until it is handled. Returns the way to stop. */
export async function listen(
  admin: Api,
  types: GameEvent['type'][],
  onEvent: (event: GameEvent) => void | Promise<void>,
): Promise<() => Promise<void>> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const { id, secret } = (await admin.POST('/v1/admin/webhooks', { body: { url, types } })).data;

  const seen = new Set<string>();
  server.on('request', (request, response) => {
    text(request)
      .then(
        (body) => new Webhook(secret).verify(body, request.headers as Record<string, string>) as GameEvent,
      )
      .then(
        async (event) => {
          if (!seen.has(event.id)) await onEvent(event);
          seen.add(event.id);
          response.writeHead(204).end();
        },
        () => response.writeHead(400).end(),
      )
      .catch((error: unknown) => {
        // Taba will send it again.
        console.error(error);
        response.writeHead(500).end();
      });
  });

  return async () => {
    await admin.DELETE('/v1/admin/webhooks/{id}', { params: { path: { id } } });
    server.close().closeAllConnections();
  };
}
