import express from 'express';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { get } from 'node:http';
import { createBrotliDecompress, createGunzip } from 'node:zlib';
import { until } from '../../../test/support/waiting';
import { drained } from '../streams/send-chunks';
import { compress, compressLargeAnswers } from './compression';

const noise = (bytes) => randomBytes(bytes).toString('base64');
let server;

afterEach(() => server.close().closeAllConnections());

/** Both ends of a request whose client reads nothing until the test does. */
async function exchange(encoding = 'gzip') {
  const app = express().use(compressLargeAnswers);
  const arrived = new Promise((resolve) => app.use((_request, response) => resolve(response.type('json'))));
  await once((server = app.listen(0, '127.0.0.1')), 'listening');
  const client = get({
    host: '127.0.0.1',
    port: server.address().port,
    headers: { 'Accept-Encoding': encoding },
  });
  const answer = new Promise((resolve) => client.on('response', resolve).on('error', () => {}));
  return { response: await arrived, client, answer };
}

it('shows what a slow reader has not taken in writableLength, which the scheduler counts', async () => {
  const { response, answer } = await exchange();
  response.send(noise(16e6));
  expect((await answer).headers['content-encoding']).toBe('gzip');
  await until(() => response.writableLength > 2e6);
});

it.each([
  ['gzip', createGunzip],
  ['br', createBrotliDecompress],
])('sends each write with %s before the answer ends', async (encoding, decoder) => {
  const { response, answer } = await exchange(encoding);
  compress(response);
  response.write('{"line":1}\n');
  const [text] = await once((await answer).pipe(decoder()), 'data');
  expect(String(text)).toBe('{"line":1}\n');
});

it('makes a writer wait without leaving listeners, and frees zlib when the reader leaves', async () => {
  const { response, client, answer } = await exchange();
  compress(response);
  void answer.then((reader) => reader.on('error', () => {}).resume());
  for (let count = 0; count < 3; count++) {
    expect(response.write(noise(1e5))).toBe(false);
    await drained(response);
  }
  const zlib = response.on('drain', () => {});
  expect([zlib === response, zlib.listenerCount('drain')]).toEqual([false, 1]);
  client.destroy();
  await drained(response);
  expect(zlib.destroyed).toBe(true);
});
