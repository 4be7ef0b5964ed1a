import { once } from 'node:events';
import { connect } from 'node:net';
import { codeOf, THROW } from '../support/api';
import { tap } from '../support/events';
import { startServer } from '../support/server';
import { until } from '../support/waiting';

const from = (address) => ({ 'X-Forwarded-For': address });

/** How many requests get through before the first 429. */
async function allowed(request, most = 500) {
  for (let count = 0; count < most; count++) if ((await request(count)).status === 429) return count;
  return most;
}

describe('rate limits', () => {
  let anyone;
  beforeAll(async () => {
    anyone = (await startServer({ env: { RATE_LIMIT_PER_MINUTE: '80', TRUST_PROXY: '1' } })).api;
  });

  it('are tighter for creation and for costly routes, and say when to come back', async () => {
    expect(await allowed(() => anyone.post('/v1/players', { name: 'a' }, from('192.0.2.1')))).toBe(2);
    expect(await allowed(() => anyone.post('/v1/records/verify', {}, from('192.0.2.1')))).toBe(4);
    const { body, headers } = await anyone.post('/v1/players', { name: 'a' }, from('192.0.2.1'));
    expect([body.code, Number(headers['retry-after'])]).toEqual(['rate-limited', body.retryAfter]);
    expect((await anyone.get('/v1/players', from('192.0.2.1'))).status).toBe(200);
  });

  it('follow a player from address to address, and spare the others', async () => {
    const [amira, badr] = [await anyone.newPlayer(), await anyone.newPlayer()];
    expect(await allowed((count) => amira.get('/v1/players/me', from(`198.51.100.${count}`)))).toBe(80);
    expect((await badr.get('/v1/players/me', from('198.51.100.1'))).status).toBe(200);
    expect((await amira.get('/health/ready')).status).toBe(200);
  });

  it('take the address that the proxy saw, not one that the client claims, and an IPv6 /64 as one', async () => {
    expect(await allowed((count) => anyone.get('/v1/players', from(`203.0.113.${count}, 192.0.2.2`)))).toBe(
      80,
    );
    expect(await allowed((count) => anyone.get('/v1/players', from(`2001:db8::${count}`)))).toBe(80);
  });

  it('count wrong tokens against their address', async () => {
    expect(
      await allowed(() => anyone.get('/v1/players', { ...from('192.0.2.3'), Authorization: 'Bearer wrong' })),
    ).toBe(400);
  });

  it('count every page and file against the address', async () => {
    const { api } = await startServer({ env: { RATE_LIMIT_PER_MINUTE: '1' } });
    const head = (path) => fetch(api.url + path, { method: 'HEAD' });
    expect(await allowed(() => head('/embed.js'), 10)).toBe(5);
    for (const path of [
      '/docs',
      '/play',
      '/client.js',
      '/embed/1',
      '/openapi.json',
      '/openapi.yaml',
      '/postman.json',
    ])
      expect([path, (await head(path)).status]).toEqual([path, 429]);
  });

  it('ignore X-Forwarded-For when no proxy is trusted', async () => {
    const { api } = await startServer({ env: { RATE_LIMIT_PER_MINUTE: '10' } });
    expect(await allowed((count) => api.get('/v1/players', from(`192.0.2.${count}`)))).toBe(10);
  });
});

describe('an instance', () => {
  let anyone, amira, game;
  beforeAll(async () => {
    anyone = (await startServer({ env: { STREAMS_PER_CALLER: '2', STREAMS_PER_INSTANCE: '3' } })).api;
    amira = await anyone.newPlayer();
    game = await amira.createGame({ seats: ['me', 'me'] });
  });

  it('loses no place to streams that are pipelined and then dropped', async () => {
    const request = `GET /v1/games/${game.id}/events HTTP/1.1\r\nHost: taba\r\n\r\n`;
    const socket = connect(new URL(anyone.url).port, '127.0.0.1');
    socket.write(request + request);
    await once(socket, 'data');
    socket.destroy();
    await until(async () => (await anyone.get('/metrics')).text.includes('taba_open_streams 0'));
  });

  it('caps streams for each caller and in all, and frees a place when one closes', async () => {
    const path = `/v1/games/${game.id}/events`;
    const [first] = [await tap(anyone.url + path), await tap(anyone.url + path)];
    expect(codeOf(await anyone.get(path))).toBe('429 rate-limited');
    expect(codeOf(await anyone.get(`/v1/games/${game.id}/moves?after=2&wait=5`))).toBe('429 rate-limited');
    expect((await tap(anyone.url + path, { Authorization: `Bearer ${amira.token}` })).response.status).toBe(
      200,
    );
    expect(codeOf(await amira.get(path))).toBe('503 unavailable');
    first.close();
    await until(async () => (await tap(anyone.url + path)).response.status === 200);
  });

  it('keeps metrics whose labels hold nothing that a client chose', async () => {
    await amira.move(game, THROW);
    await anyone.get('/v1/made-up-path');
    const { text } = await anyone.get('/metrics');
    expect(text).toContain(
      'taba_http_request_duration_seconds_count{method="POST",route="/v1/games/:id/moves",status="201"} 1',
    );
    expect(text).toContain('taba_log_entries_total 3');
    expect(text).not.toMatch(new RegExp(`${game.id}|made-up`));
  });

  it('sends security headers, and takes over only a harmless request id', async () => {
    const { headers, body } = await anyone.get('/v1/players/me', { 'X-Request-Id': 'trace-12345678' });
    expect(headers).toMatchObject({
      'x-content-type-options': 'nosniff',
      'content-security-policy': expect.stringContaining("default-src 'self'"),
    });
    expect([headers['x-powered-by'], body.requestId]).toEqual([undefined, 'trace-12345678']);
    expect((await anyone.get('/v1/players/me', { 'X-Request-Id': '"><script>' })).body.requestId).toMatch(
      /^[\da-f-]{36}$/,
    );
  });
});
