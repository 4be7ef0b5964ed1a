// One address on a thread of its own, sending requests on many connections for a while. It obeys Retry-After.
// Each connection repeats one of `requests`, or with `isOnce` sends it once.
const { connect } = require('node:net');
const { setTimeout: sleep } = require('node:timers/promises');
const { parentPort, workerData } = require('node:worker_threads');
const { Client } = require('undici');

const { url, localAddress, connections, seconds, requests, isOnce, unread } = workerData;
const statuses = {};

async function repeat(request) {
  const client = new Client(url, { localAddress });
  do {
    const { statusCode, headers, body } = await client.request({
      method: request.body ? 'POST' : 'GET',
      ...request,
    });
    statuses[statusCode] = (statuses[statusCode] ?? 0) + 1;
    for await (const chunk of body) void chunk;
    if (headers['retry-after']) await sleep(1000 * headers['retry-after']);
  } while (!isOnce);
}

/** Sends raw text, and reads nothing. */
const stall = () =>
  connect({ port: new URL(url).port, host: '127.0.0.1', localAddress })
    .on('error', () => {})
    .write(unread);

for (let count = 0; count < connections; count++) {
  if (unread) stall();
  else
    repeat(requests[count % requests.length]).catch(() => (statuses.dropped = (statuses.dropped ?? 0) + 1));
}
setTimeout(() => parentPort.postMessage(statuses), seconds * 1000);
