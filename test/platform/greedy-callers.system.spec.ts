import { once } from 'node:events';
import { readdirSync, readlinkSync } from 'node:fs';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { codeOf, THROW } from '../support/api';
import { defer } from '../support/deferred';
import { startServer } from '../support/server';
import { range, together, until } from '../support/waiting';

let server, amira, game;
const PASS = { ...THROW, faces: [1] };
const GET = (path, more = '') => `GET ${path} HTTP/1.1\r\nHost: taba\r\n${more}\r\n`;

async function open({ url } = server) {
  const socket = connect(new URL(url).port, '127.0.0.1').on('error', () => {});
  defer(() => socket.destroy());
  await once(socket, 'connect');
  return socket;
}

const waiting = async () =>
  Number(/^taba_waiting_requests (\d+)/m.exec((await server.api.get('/metrics')).text)[1]);

beforeAll(async () => {
  server = await startServer();
  amira = await server.api.newPlayer();
  game = await amira.createGame({ seats: ['me', 'me'], dice: { mode: 'manual' }, options: { firstSeat: 0 } });
  while (game.seq < 450) ({ game } = await amira.move(game, PASS));
});

it('twenty replays at once get twenty answers', async () => {
  const replays = await together(20, (index) => server.api.game(game, `?at=${game.seq - index}`));
  expect(replays.map(({ seq }) => seq)).toEqual(range(20).map((index) => game.seq - index));
});

it("a caller's replays wait behind each other, and another's goes ahead", async () => {
  const order = [];
  const greedy = together(100, () =>
    server.api.game(game, `?at=${game.seq}`).then(() => order.push('greedy')),
  );
  await until(() => order.length > 0);
  await amira.game(game, `?at=${game.seq}`).then(() => order.push('modest'));
  await greedy;
  expect(order.indexOf('modest')).toBeLessThan(50);
});

describe('one connection', () => {
  it('has its pipelined requests answered in order', async () => {
    const socket = await open();
    socket.write(
      range(5, 1)
        .map((at) => GET(`/v1/games/${game.id}?at=${at}`, at === 5 ? 'Connection: close\r\n' : ''))
        .join(''),
    );
    const seqs = [...(await text(socket)).matchAll(/"seq":(\d+)/g)].map(([, seq]) => Number(seq));
    expect([...new Set(seqs)]).toEqual(range(5, 1));
  });

  it('is dropped if it pipelines without end', async () => {
    const socket = await open();
    let bytes = 0;
    socket.on('data', (chunk) => (bytes += chunk.length)).write(GET('/openapi.json').repeat(1500));
    await until(() => socket.closed);
    expect(bytes).toBeLessThan(2 ** 20);
  });

  (process.platform === 'linux' ? it : it.skip)('leaves no file open when it hangs up', async () => {
    const openBundles = () =>
      readdirSync(`/proc/${server.pid}/fd`).filter((fd) => {
        try {
          return readlinkSync(`/proc/${server.pid}/fd/${fd}`).endsWith('bundle.js');
        } catch {
          return false;
        }
      }).length;
    const socket = await open();
    socket.write(GET('/docs/swagger-ui-bundle.js').repeat(90));
    await once(socket, 'readable');
    expect(openBundles()).toBeLessThanOrEqual(1);
    socket.destroy();
    await server.api.get('/health/live');
    await until(() => openBundles() === 0);
  });
});

describe('large bodies', () => {
  it('are refused for their count of values, however small they travel', async () => {
    const body = gzipSync(`{"moves":[${'{},'.repeat(1_300_000)}{}]}`);
    expect(codeOf(await server.api.post('/v1/records/verify', body, { 'Content-Encoding': 'gzip' }))).toBe(
      '413 too-large',
    );
  });

  it('that never finish hold one place, and a full line gets 429', async () => {
    const statuses = [];
    // A caller of its own, whose line is not still resting after an earlier test's upload.
    const { token } = await server.api.newPlayer();
    const sockets = await together(40, () => open());
    for (const socket of sockets)
      socket
        .once('data', (bytes) => statuses.push(String(bytes).split(' ')[1]))
        .write(
          `POST /v1/records/verify HTTP/1.1\r\nHost: taba\r\nAuthorization: Bearer ${token}\r\nContent-Length: 4000000\r\n\r\n{`,
        );
    await until(() => statuses.length === 7);
    expect([new Set(statuses), await waiting()]).toEqual([new Set(['429']), 32]);
    const padded = Buffer.from(
      JSON.stringify(await amira.read(`/v1/games/${game.id}/record`)).padEnd(200_000),
    );
    expect((await amira.post('/v1/records/verify', padded)).status).toBe(200);
    for (const socket of sockets) socket.destroy();
    await until(async () => (await waiting()) === 0);
  });
});

it('a wrong method gets 405 with Allow, and a picture ignores a tracking parameter', async () => {
  const response = await fetch(`${server.url}/v1/games/${game.id}/moves`, { method: 'PUT' });
  expect([response.status, (await response.json()).code]).toEqual([405, 'method-not-allowed']);
  expect(response.headers.get('allow').split(', ')).toEqual(expect.arrayContaining(['GET', 'POST']));
  expect((await server.api.get(`/v1/games/${game.id}/board.svg?fbclid=1`)).status).toBe(200);
});

it('an address may hold only so many connections', async () => {
  const small = await startServer({ env: { CONNECTIONS_PER_ADDRESS: '3' } });
  const sockets = await together(5, async () => (await open(small)).resume());
  await until(() => sockets.filter(({ closed }) => closed).length === 2);
  for (const socket of sockets) socket.destroy();
  await until(() =>
    fetch(`${small.url}/health/live`).then(
      ({ ok }) => ok,
      () => false,
    ),
  );
});
