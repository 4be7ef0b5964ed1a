import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { defer } from './deferred';

const passOn = (answer, response) => answer.pipe(response.writeHead(answer.statusCode, answer.headers));

async function sendHalf(answer, response) {
  const body = await buffer(answer);
  response.writeHead(answer.statusCode, answer.headers);
  await new Promise((sent) => response.write(body.subarray(0, body.length / 2), sent));
}

/** What can happen to an answer. The server has done its work by then. */
const ANSWER_FAULTS = {
  withhold: (answer) => answer.resume(),
  stall: sendHalf,
  cut: (answer, response) => sendHalf(answer, response).then(() => response.destroy()),
  /** Half of the body, passed on as if it were all. */
  async shorten(answer, response) {
    const body = await buffer(answer);
    const { 'content-length': _length, ...headers } = answer.headers;
    response.writeHead(answer.statusCode, headers).end(body.subarray(0, body.length / 2));
  },
  /** A stream opens, and then nothing more comes. */
  silence: (answer, response) => response.writeHead(answer.statusCode, answer.headers).flushHeaders(),
};

/**
 * An HTTP proxy to one of our own servers. `faultFor` is asked about each request. It may give `drop` or `swallow`, which
 * lose the request with or without an error, a key of `ANSWER_FAULTS`, or a status, a status with `headers`, or a problem document for the proxy to answer with.
 */
export async function faultyProxy(target) {
  const proxy = { url: '', target, requests: [], faultFor: (_request) => undefined };
  const server = createServer((request, response) => {
    const { method, url, headers } = request;
    let noteAnswer;
    const answered = new Promise((resolve) => (noteAnswer = resolve));
    const seen = { method, url, headers, answered, isOpen: true, fault: undefined };
    response.on('close', () => (seen.isOpen = false));
    // A browser's preflight always passes, so that a fault meets the request that it was meant for.
    if (method !== 'OPTIONS') {
      proxy.requests.push(seen);
      seen.fault = proxy.faultFor(seen);
    }
    if (seen.fault === 'swallow') return;
    if (seen.fault === 'drop') return response.destroy();
    if (typeof seen.fault === 'number')
      return response.writeHead(seen.fault, { 'Content-Type': 'text/html' }).end('<p>A proxy</p>');
    if (seen.fault?.headers) return response.writeHead(seen.fault.status, seen.fault.headers).end();
    if (seen.fault?.code) return response.writeHead(seen.fault.status).end(JSON.stringify(seen.fault));

    const upstream = forward(proxy.target.url + url, { method, headers, agent: false }, async (answer) => {
      answer.on('error', () => response.destroy());
      try {
        await (ANSWER_FAULTS[seen.fault] ?? passOn)(answer, response);
      } catch {
        response.destroy();
      }
    });
    upstream.on('response', noteAnswer).on('close', noteAnswer);
    request.pipe(upstream).on('error', () => response.destroy());
    response.on('close', () => upstream.destroy());
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  proxy.url = `http://127.0.0.1:${server.address().port}`;
  defer(() => server.close().closeAllConnections());
  return proxy;
}

/** A `faultFor` that gives the requests which match a pattern one fault each, in order, and then lets them pass. */
export function faults(...rules) {
  const queues = rules.map(([pattern, ...queue]) => ({ pattern, queue }));
  return ({ method, url }) => queues.find(({ pattern }) => pattern.test(`${method} ${url}`))?.queue.shift();
}
