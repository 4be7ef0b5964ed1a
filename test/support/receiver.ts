import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { bodyOf } from './api';
import { checkSchema } from './contract';
import { defer } from './deferred';

/**
 * A registered webhook endpoint on loopback. `answer` gives each request's status, or its status and headers, or a
 * promise of either, or null to hang.
 */
export async function newReceiver(operator, { answer = (_request) => 204, types = undefined } = {}) {
  const receiver = {
    answer,
    requests: [],
    /** Those that it accepted, once the library has checked their signatures. */
    get events() {
      return receiver.requests
        .filter(({ status }) => status === 204)
        .map(({ body, headers }) => {
          const event = new Webhook(receiver.secret).verify(body, headers);
          checkSchema('GameEvent', event);
          return event;
        });
    },
    deliveries: (through = operator) => through.all(`${receiver.path}/deliveries`),
  };
  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => null);
    if (body === null) return;
    const answered = receiver.answer(request);
    const received = { url: request.url, headers: request.headers, body, status: null };
    receiver.requests.push(received);
    const [status, headers] = [await answered].flat();
    received.status = status;
    if (status) response.writeHead(status, { Location: '/elsewhere', ...headers }).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  defer(() => server.close().closeAllConnections());

  const created = await operator.post('/v1/admin/webhooks', {
    url: `http://127.0.0.1:${server.address().port}/hook?key=hush`,
    types,
  });
  return Object.assign(receiver, bodyOf(created, 201), { path: created.headers.location });
}
