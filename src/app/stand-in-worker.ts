// The thread of `StandIn`. It posts its port once it listens, and answers a message by freeing the port.
import express from 'express';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { parentPort, workerData } from 'node:worker_threads';
import { answerUnavailable } from './answer-unavailable';
import { commonHeaders } from '../platform/http/headers';
import type { StandInOrder } from './stand-in';

const { settings, port, reason } = workerData as StandInOrder;

const app = express()
  .set('etag', false)
  .disable('x-powered-by')
  .use(...commonHeaders(settings), answerUnavailable(reason));

const server = createServer((request, response) => {
  // A connection that stayed open would not reach the application that takes the port over.
  response.setHeader('Connection', 'close');
  app(request, response);
});
server.listen(port, settings.host, () => parentPort?.postMessage((server.address() as AddressInfo).port));

parentPort?.once('message', () => {
  server.close();
  parentPort?.postMessage('closed');
});
