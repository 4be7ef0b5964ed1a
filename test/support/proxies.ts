import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer as createHttpServer, request as forward } from 'node:http';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { nginxArguments } from '../../scripts/temporary-nginx';
import { freePort, unprivileged, unprivilegedFolder } from '../../scripts/temporary-postgres';
import { scratchFolder } from './database';
import { defer } from './deferred';
import { launch } from './process';
import { until } from './waiting';

/** Stands between a client and one of our own servers, so that a test can break the network between them. */
export async function tcpProxy(targetUrl) {
  const links = new Set();
  const proxy = {
    url: '',
    /** While true, bytes vanish in both directions and no one is told. */
    isSilent: false,
    /** While true, requests arrive but their answers are lost with the connection. */
    losesAnswers: false,
    /** While true, a client is not told that its server has gone, as when a machine dies. */
    hidesDeath: false,
    retarget: (url) => (targetUrl = url),
    cut: () => links.forEach((socket) => socket.destroy()),
  };
  const server = createServer({ noDelay: true }, (client) => {
    const target = connect({ port: new URL(targetUrl).port, host: '127.0.0.1', noDelay: true });
    let hasGap = false;
    for (const [from, to] of [
      [client, target],
      [target, client],
    ]) {
      links.add(from);
      from.on('error', () => {});
      from.on('close', () => links.delete(from) && !(proxy.hidesDeath && from === target) && to.end());
      from.on('data', (bytes) => {
        // A connection that has lost bytes stays dead, as it would behind a firewall that forgot it.
        hasGap ||= proxy.isSilent;
        if (proxy.losesAnswers && from === target) to.destroy();
        else if (!hasGap) to.write(bytes);
      });
    }
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  proxy.url = Object.assign(new URL(targetUrl), { port: server.address().port }).href.replace(/\/$/, '');
  defer(() => {
    server.close();
    proxy.cut();
  });
  return proxy;
}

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
  const server = createHttpServer((request, response) => {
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

/** nginx with the configuration that compose.yaml uses, changed only in its addresses and paths. */
export async function startNginx(upstreamPorts, edit?) {
  const folder = scratchFolder();
  const port = await freePort();
  const accessLog = join(folder, 'access.log');
  const { output } = launch('nginx', nginxArguments(folder, port, upstreamPorts, edit));
  const url = `http://127.0.0.1:${port}`;
  await until(() => {
    if (output.status !== undefined) throw new Error(`nginx stopped: ${output.stderr}`);
    return fetch(`${url}/health/live`).catch(() => false);
  });
  return { url, accessLog };
}

/** The files of a certificate for localhost, which a Postgres server can read. */
export function selfSignedCertificate() {
  const folder = unprivilegedFolder('taba-certificate-');
  defer(() => rmSync(folder, { recursive: true }));
  const [certificate, key] = [join(folder, 'cert.pem'), join(folder, 'key.pem')];
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost'.split(' ');
  execFileSync('openssl', [...request, '-keyout', key, '-out', certificate], {
    ...unprivileged(),
    stdio: 'ignore',
  });
  return { certificate, key };
}
