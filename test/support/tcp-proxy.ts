import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { defer } from './deferred';

/** Stands between a client and one of our own servers, so that a test can break the network between them. */
export async function tcpProxy(targetUrl) {
  const links = new Set();
  const proxy = {
    url: '',
    /** While true, bytes vanish in both directions and no one is told. */
    isSilent: false,
    /** While true, requests arrive but their answers are lost with the connection. */
    losesAnswers: false,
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
      from.on('close', () => links.delete(from) && to.end());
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
