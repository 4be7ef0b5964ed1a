import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { EventSource } from 'eventsource';
import { Webhook } from 'standardwebhooks';
import { bodyOf } from './api';
import { checkSchema } from './contract';
import { defer } from './deferred';
import { until } from './waiting';

/** Follows a stream with a standard EventSource, which reconnects by itself. */
export async function follow(url, options?) {
  const source = new EventSource(url, options);
  const received = [];
  const schema = url.includes('/players/') ? 'PlayerEvent' : 'StreamedUpdate';
  const stream = {
    opens: 0,
    ids: [],
    get events() {
      for (const event of received) checkSchema(schema, event);
      return received;
    },
    get moves() {
      return received.flatMap((event) => event.moves);
    },
    get isClosed() {
      return source.readyState === EventSource.CLOSED;
    },
    reached: (seq) => until(() => received.at(-1)?.game.seq >= seq),
    close: () => source.close(),
  };
  source.onopen = () => stream.opens++;
  source.onmessage = ({ data, lastEventId }) => {
    received.push(JSON.parse(data));
    stream.ids.push(lastEventId);
  };
  defer(stream.close);
  await until(() => stream.opens > 0);
  return stream;
}

export const followGame = ({ url }, game, query = '?after=0') =>
  follow(`${url}/v1/games/${game.id}/events${query}`);

export async function followPlayer(player, query = '') {
  const { body } = await player.post('/v1/players/me/tickets');
  return follow(`${player.url}/v1/players/me/events?ticket=${body.ticket}${query}`);
}

/** The raw text of a stream as it arrives, for what EventSource hides. */
export async function tap(url, headers = {}) {
  const aborter = new AbortController();
  const response = await fetch(url, { headers, signal: aborter.signal });
  const tapped = { response, text: '', isEnded: false, close: () => aborter.abort() };
  const read = async () => {
    for await (const text of response.body.pipeThrough(new TextDecoderStream())) tapped.text += text;
  };
  read()
    .catch(() => {})
    .finally(() => (tapped.isEnded = true));
  defer(tapped.close);
  return tapped;
}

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
