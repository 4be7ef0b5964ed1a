import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync, gzipSync } from 'node:zlib';
import { version } from '../../package.json';
import { bodyOf, codeOf, HOUNDS, RESIGN, THROW } from '../support/api';
import { WITH_OPERATOR } from '../support/operator';
import { startServer } from '../support/server';

let anyone, amira, game, record;

beforeAll(async () => {
  anyone = (await startServer({ env: { ...WITH_OPERATOR, ANONYMOUS_ACCESS: 'false' } })).api;
  amira = await anyone.newPlayer();
  game = await amira.createGame({ seats: ['me', 'me'] });
  record = JSON.stringify(await amira.read(`/v1/games/${game.id}/record`));
});

describe('the index', () => {
  it('needs no token on a closed server, and its first game works as given', async () => {
    const index = await anyone.read('/v1');
    expect(index.version).toBe(version);
    const known = {};
    let answer;
    for (const step of index.firstGame) {
      const filled = JSON.stringify(step).replace(/{(token|id)}/g, (_match, name) => known[name]);
      const { method, path, headers, body } = JSON.parse(filled);
      answer = bodyOf(await anyone.send(method.toLowerCase(), path, body, headers), 201);
      Object.assign(known, answer);
    }
    expect(answer.moves[0].type).toBe('throw');
  });

  it("names paths that exist, under a proxy's prefix", async () => {
    const { postman, ...paths } = (await anyone.read('/v1')).paths;
    expect(postman).toBe('/postman.json');
    for (const path of Object.values(paths))
      expect([path, (await fetch(anyone.url + path, { method: 'HEAD' })).status]).not.toEqual([path, 404]);
    const { body } = await anyone.get('/v1/', { 'X-Forwarded-Prefix': '/taba' });
    const all = [...Object.values(body.paths), ...body.firstGame.map(({ path }) => path)];
    expect(all.filter((path) => !path.startsWith('/taba/'))).toEqual([]);
  });
});

describe('an empty value', () => {
  it.each([
    ['/v1/games', 'cursor=&limit=&status=&playerId=&mine=&since=&until=&metadata='],
    ['/v1/games/ID', 'at=&invite'],
    ['/v1/games/ID/moves', 'after=&wait=&cursor='],
    ['/v1/rulesets/hyena', 'trackLength=&seatCount='],
  ])('counts as absent in the query of %s', async (template, query) => {
    const path = template.replace('ID', game.id);
    expect(await amira.read(`${path}?${query}`)).toEqual(await amira.read(path));
  });

  it('does not hide a misspelt or repeated name', async () => {
    for (const query of ['cusor=', 'cursor=&cursor='])
      expect(codeOf(await amira.get(`/v1/games?${query}`))).toBe('400 validation-failed');
  });

  it('is no ticket, and no token', async () => {
    const { detail } = (await anyone.get('/v1/players/me/events')).body;
    expect((await anyone.get('/v1/players/me/events?ticket=')).body.detail).toBe(detail);
    for (const Authorization of ['', 'Bearer ', 'bearer']) {
      const headers = { Authorization, 'Taba-Player': '' };
      expect((await anyone.post('/v1/players', { name: 'Badr' }, headers)).status).toBe(201);
      expect((await anyone.get('/v1/players/me/events', headers)).status).toBe(401);
    }
  });

  it('in Taba-Player leaves a player themselves', async () => {
    const empty = { 'Taba-Player': '' };
    expect((await amira.get('/v1/players/me', empty)).body.id).toBe(amira.id);
  });

  it('is no idempotency key, and does not make a retry a different request', async () => {
    const send = async (key, query = '') =>
      bodyOf(
        await amira.post(`/v1/games/import${query}`, Buffer.from(record), { 'Idempotency-Key': key }),
        201,
      ).id;
    expect(await send('')).not.toBe(await send(''));
    expect(await send('once', '?visibility=')).toBe(await send('once'));
  });
});

describe('a mistake is named', () => {
  it.each([
    '{name:Amira}',
    "'{name:Amira}'",
    "'{name:Amira",
    '{\\"name\\":\\"Amira\\"}',
    `'{"name":"Amira"}'`,
  ])('for the quotes of %s, with forms that work', async (body) => {
    expect((await anyone.post('/v1/players', Buffer.from(body))).body).toMatchObject({
      code: 'malformed-request',
      detail: expect.stringMatching(/double quotes.*cmd\.exe.*@body\.json.*PowerShell.*Invoke-RestMethod/),
    });
  });

  it('for a field in the URL, and a parameter in the body', async () => {
    expect((await anyone.post('/v1/players?name=Amira')).body.errors).toEqual([
      { parameter: 'name', detail: 'name belongs in the JSON body, not in the URL' },
    ]);
    expect((await amira.post(`/v1/games/${game.id}/moves?type=throw`)).body.detail).toContain('JSON body');
    expect((await amira.tryMove(game, { ...THROW, frames: true })).body.errors).toEqual([
      { pointer: '/frames', detail: "frames belongs in the URL's query, not in the body" },
    ]);
  });

  it.each([
    ['an array', () => `[${record},${record}]`, 'not an array: send one record'],
    ['an export', () => `${record}\n${record}\n`, 'after JSON at position'],
    ['nothing', () => '', 'the record is empty'],
    ['a gzip file', () => gzipSync(record), 'not valid UTF-8 text'],
    ['a file name', () => 'game.json', '"game.json"'],
    ['flattened parts', () => JSON.stringify({ ...JSON.parse(record), moves: ['@{seq=1}'] }), '-Depth'],
  ])('for %s in place of a record', async (_what, bytes, cause) => {
    for (const path of ['/v1/records/verify', '/v1/games/import'])
      expect((await amira.post(path, Buffer.from(bytes()))).body.detail).toContain(cause);
  });

  it.each(['games?since=2030-01-02&until=2030-01-02', 'records?since=2030-01-03&until=2030-01-02'])(
    'for the empty period of %s',
    async (path) => {
      expect((await amira.get(`/v1/${path}`)).body.errors).toEqual([
        { parameter: 'until', detail: expect.stringMatching(/exclusive.*next day/) },
      ]);
    },
  );
});

it("a poller's window with no time in it is an empty list", async () => {
  const now = '2030-01-02T19:03:47Z';
  expect((await amira.read(`/v1/games?since=${now}&until=${now}`)).items).toEqual([]);
});

it.each([
  ['+01', 60],
  [' +0100', 60],
  [' -0330', -210],
  ['+05:30', 330],
  [' UTC', 0],
])('reads a time that ends in "%s", encoded or not', async (zone, minutes) => {
  const isListedSince = async (laterMs, encode) => {
    const local = new Date(Date.parse(game.createdAt) + minutes * 60_000 + laterMs).toISOString();
    const since = encode(local.replace('T', ' ').replace('Z', zone));
    return (await amira.read(`/v1/games?since=${since}`)).items.some(({ id }) => id === game.id);
  };
  for (const encode of [encodeURIComponent, encodeURI])
    expect([await isListedSince(0, encode), await isListedSince(1, encode)]).toEqual([true, false]);
});

it.each(['frames', 'moves', 'record', 'review'])(
  'the ETag of %s gives 304 until the game moves',
  async (part) => {
    const live = await amira.createGame({ seats: ['me', 'me'], options: { trackLength: 20 } });
    const path = `/v1/games/${live.id}/${part}`;
    const headers = { 'If-None-Match': (await amira.get(path)).headers.etag, 'Cache-Control': 'no-cache' };
    expect(await amira.get(path, headers)).toMatchObject({ status: 304, text: '' });
    expect((await anyone.get(path, headers)).status).toBe(401);
    await amira.move(live, THROW);
    expect((await amira.get(path, headers)).status).toBe(200);
  },
);

describe('compression', () => {
  const BROWSER = 'gzip, deflate, br, zstd';
  const DECODERS = { gzip: gunzipSync, br: brotliDecompressSync };
  let finished;

  const open = (path, encoding, { headers = {}, body = undefined, method = body ? 'POST' : 'GET' } = {}) =>
    new Promise((resolve, reject) => {
      const all = { Authorization: `Bearer ${amira.token}`, 'Accept-Encoding': encoding, ...headers };
      request(anyone.url + path, { method, headers: all, agent: false }, resolve)
        .on('error', reject)
        .end(JSON.stringify(body));
    });

  /** An answer, with the number of bytes that were really sent. */
  async function download(...args) {
    const response = await open(...args);
    const { statusCode: status, headers } = response;
    const bytes = await buffer(response);
    const coding = headers['content-encoding'];
    const text = String(coding && bytes.length > 0 ? DECODERS[coding](bytes) : bytes);
    return { status, headers, coding, size: bytes.length, text };
  }

  beforeAll(async () => {
    finished = await amira.createGame({
      ruleset: HOUNDS,
      seats: ['bot:random', 'bot:random'],
      dice: { mode: 'seeded', seed: 'a' },
    });
  });

  it.each([
    ['gzip', 'gzip'],
    [BROWSER, 'br'],
  ])("with %s sends a finished game's frames in under 25 KB, under one ETag", async (accepted, coding) => {
    const path = `/v1/games/${finished.id}/frames?limit=1000`;
    const [plain, packed] = [await download(path, 'identity'), await download(path, accepted)];
    expect([plain.coding, JSON.parse(plain.text).items.length]).toEqual([undefined, finished.seq + 1]);
    const headers = { etag: plain.headers.etag, vary: expect.stringContaining('Accept-Encoding') };
    expect(packed).toMatchObject({ coding, text: plain.text, headers });
    expect([headers.etag.slice(0, 2), packed.size < 25_000]).toEqual(['W/', true]);
    expect(await download(path, accepted, { method: 'HEAD' })).toMatchObject({
      status: 200,
      size: 0,
      headers,
    });
    const again = await download(path, accepted, { headers: { 'If-None-Match': headers.etag } });
    expect(again).toMatchObject({ status: 304, size: 0, coding: undefined, headers });
  });

  it("is sent from Swagger UI's sample page to ours", async () => {
    expect((await fetch(`${anyone.url}/docs/index.html`, { method: 'HEAD' })).url).toBe(
      `${anyone.url}/docs/`,
    );
  });

  it.each(['gzip', BROWSER])('with %s opens Swagger UI in under 700 KB', async (accepted) => {
    const page = await download('/docs/', accepted);
    const links = [...page.text.matchAll(/<(?:script|link) [^>]*(?:src|href)=["']([^"']+)/g)].map(
      ([, link]) => link,
    );
    expect(links).toContain('./swagger-ui-bundle.js');
    let size = page.size;
    for (const link of [...links, 'openapi.json']) {
      const { pathname } = new URL(link, `${anyone.url}/docs/`);
      const [plain, packed] = [await download(pathname, 'identity'), await download(pathname, accepted)];
      expect([link, packed.status, packed.text === plain.text]).toEqual([link, 200, true]);
      expect(packed.headers['content-type']).toBe(plain.headers['content-type']);
      size += packed.size;
    }
    expect(size).toBeLessThan(700_000);
  });

  it.each(['/v1/records', '/openapi.yaml', '/play/main.js'])('covers %s', async (path) => {
    const { text } = await download(path, 'identity');
    expect(await download(path, 'gzip')).toMatchObject({ coding: 'gzip', text });
  });

  it("covers a move's long answer, but not a plain move, an event stream or a range", async () => {
    const { id } = await amira.createGame({ seats: ['me', 'bot:random', 'bot:random'] });
    const move = (body) => download(`/v1/games/${id}/moves`, 'gzip', { body });
    const plain = await download(`/v1/games/${game.id}/moves`, 'gzip', { body: THROW });
    expect(plain).toMatchObject({ status: 201, coding: undefined });
    for (let throws = 0; throws < 2; throws++) await move(THROW);
    expect(await move(RESIGN)).toMatchObject({ status: 201, coding: 'gzip' });
    const events = await download(`/v1/games/${finished.id}/events?after=0`, 'gzip');
    expect([events.coding, events.size > 10_000]).toEqual([undefined, true]);
    const range = await download('/play/main.js', 'gzip', { headers: { Range: 'bytes=0-9999' } });
    expect(range).toMatchObject({ status: 206, coding: undefined, size: 10_000 });
  });
});
