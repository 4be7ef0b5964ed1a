import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { codeOf, THROW } from '../support/api';
import { startServer } from '../support/server';

let anyone, amira, game;

beforeAll(async () => {
  anyone = (await startServer({ env: { CORS_ORIGINS: 'https://one.example, https://two.example/' } })).api;
  amira = await anyone.newPlayer();
  game = await amira.createGame({ seats: ['me', 'me'] });
});

const ZOE = '{"name":"Zoë"}';
const utf16 = (json) => Buffer.from(json, 'utf16le');
const postBytes = (bytes, type = 'application/json', headers = {}) =>
  anyone.post('/v1/players', Buffer.from(bytes), { 'Content-Type': type, ...headers });

describe('requests as people really send them', () => {
  it.each([
    ["curl's form label", ZOE, 'application/x-www-form-urlencoded'],
    ["fetch's text label", ZOE, 'text/plain;charset=UTF-8'],
    ['a byte-order mark', `\ufeff${ZOE}\r\n`, 'application/json'],
    ['UTF-16 with a mark', utf16(`\ufeff${ZOE}`), 'application/json'],
    ['big-endian UTF-16', utf16(`\ufeff${ZOE}`).swap16(), 'application/json; charset=utf-8'],
    ['a wrong charset', ZOE, 'Application/JSON; charset=ISO-8859-1;'],
  ])('reads JSON with %s', async (_name, bytes, type) => {
    expect((await postBytes(bytes, type)).body.name).toBe('Zoë');
  });

  it('keeps a real U+FFFD, and never makes one of a Latin-1 letter', async () => {
    expect((await postBytes('{"name":"Zo\ufffd"}')).body.name).toBe('Zo\ufffd');
    const { body } = await postBytes(Buffer.from(ZOE, 'latin1'), 'application/json; charset=ISO-8859-1');
    expect([body.code, body.detail]).toEqual([
      'malformed-request',
      expect.stringContaining('send it as UTF-8'),
    ]);
  });

  it('quotes a bad body as one line of plain text', async () => {
    const { detail } = (await postBytes('😀\n\u001bc\u202e')).body;
    expect(detail).toContain('😀 \ufffdc\ufffd');
    expect(detail.isWellFormed()).toBe(true);
  });

  it('takes an upper-case id, a trailing slash and a lower-case scheme', async () => {
    const { status, headers } = await anyone.post(`/v1/games/${game.id.toUpperCase()}/moves/`, THROW, {
      Authorization: `bearer ${amira.token}`,
    });
    expect([status, headers.location]).toEqual([201, `/v1/games/${game.id}/moves/3`]);
  });

  it.each([
    ['{"nmae":"a"}', '/nmae'],
    ['{"name":"a","__proto__":{}}', '/__proto__'],
    ['{"name":"a","constructor":1}', '/constructor'],
    ['{"name":"a\\u0000"}', '/name'],
    ['{"name":"a\\ud800"}', '/name'],
    ['{"name":null}', '/name'],
    ['{"name":7}', '/name'],
    ['{"name":"   "}', '/name'],
    [`{"name":"${'a'.repeat(51)}"}`, '/name'],
    ['', '/name'],
  ])('names the field in %s', async (json, pointer) => {
    const { body } = await postBytes(json);
    expect([body.code, body.errors[0].pointer]).toEqual(['validation-failed', pointer]);
    expect(body.detail).toContain(pointer.slice(1));
  });

  it.each([
    ['{name:Amira}', 'double quotes'],
    ['name=Amira', 'not valid JSON'],
    ['{"name":"Ami', 'cut off'],
    ['["Amira"]', 'must be a JSON object'],
    ['null', 'must be a JSON object'],
    [Buffer.from(ZOE, 'latin1'), 'not valid UTF-8'],
    ['['.repeat(9000), 'nested'],
  ])('says what is wrong with unreadable body %#', async (bytes, cause) => {
    expect((await postBytes(bytes)).body).toMatchObject({
      code: 'malformed-request',
      detail: expect.stringContaining(cause),
    });
  });

  it.each([null, 1.5, 1e30, -1, '3', 2 ** 31])('refuses expectedSeq %j', async (expectedSeq) => {
    expect((await amira.tryMove(game, { ...THROW, expectedSeq })).body.errors).toMatchObject([
      { pointer: '/expectedSeq' },
    ]);
  });

  it.each([
    ['/v1/games/ID?at=2147483648', 'at'],
    ['/v1/games/ID?at=999', 'at'],
    ['/v1/games/ID?at=1.5', 'at'],
    ['/v1/games/ID?at=1&at=2', 'at'],
    ['/v1/games/ID?seq=1', 'seq'],
    ['/v1/games/ID?invite=%00', 'invite'],
    ['/v1/games/ID/moves?cursor=nonsense', 'cursor'],
    ['/v1/games/ID/moves/first', 'seq'],
    ['/v1/games/first', 'id'],
    ['/v1/games?limit=1001', 'limit'],
    ['/v1/games?status=over', 'status'],
    ['/v1/rulesets/hyena?beads=2', 'beads'],
  ])('names the parameter in %s', async (path, parameter) => {
    expect((await anyone.get(path.replace('ID', game.id))).body).toMatchObject({
      code: 'validation-failed',
      errors: [{ parameter }],
    });
  });

  it('names a field or parameter sent to a route that takes none', async () => {
    expect((await amira.post(`/v1/games/${game.id}/rematch`, { color: 'red' })).body.errors).toMatchObject([
      { pointer: '/color' },
    ]);
    expect((await amira.post('/v1/games?rated=true', { ruleset: 'hyena' })).body.errors).toMatchObject([
      { parameter: 'rated' },
    ]);
  });

  it('takes a body of 16 KiB, and not a byte more, however it is packed', async () => {
    expect((await postBytes('{"name":"a"}'.padEnd(16_384))).status).toBe(201);
    expect((await postBytes('{"name":"a"}'.padEnd(16_385))).body).toMatchObject({
      code: 'too-large',
      limit: 16_384,
    });
    expect(
      codeOf(await postBytes(gzipSync(' '.repeat(1e6)), 'application/json', { 'Content-Encoding': 'gzip' })),
    ).toBe('413 too-large');
  });

  it('answers with a problem from every layer', async () => {
    expect((await postBytes('<name/>', 'application/xml')).body).toMatchObject({
      status: 415,
      accepted: expect.arrayContaining(['application/json']),
    });
    expect(codeOf(await anyone.get('/v1/nothing'))).toBe('404 not-found');
    const wrongMethod = await anyone.send('put', `/v1/games/${game.id}/moves`, {});
    expect([codeOf(wrongMethod), wrongMethod.headers.allow]).toEqual([
      '405 method-not-allowed',
      'GET, HEAD, POST',
    ]);
    expect(codeOf(await anyone.get('/v1/games/%E0%A4%A'))).toBe('400 malformed-request');
    const answer = await text(connect(new URL(anyone.url).port, '127.0.0.1').end('HELLO\r\n\r\n'));
    expect(answer).toMatch(/^HTTP\/1.1 400 .*application\/problem\+json.*"code":"malformed-request"/s);
  });
});

describe('a browser on another origin', () => {
  it('may send our headers and read our answers, errors included', async () => {
    const asked = 'authorization,content-type,idempotency-key,if-none-match,last-event-id';
    const headers = {
      Origin: 'https://two.example',
      'Access-Control-Request-Method': 'DELETE',
      'Access-Control-Request-Headers': asked,
    };
    const preflight = await fetch(`${anyone.url}/v1/players/me`, { method: 'OPTIONS', headers });
    expect(Object.fromEntries(preflight.headers)).toMatchObject({
      'access-control-allow-origin': 'https://two.example',
      'access-control-allow-headers': asked,
      'access-control-allow-methods': expect.stringContaining('DELETE'),
    });
    const refused = await anyone.get('/v1/players/me', { Origin: 'https://one.example' });
    expect(refused.headers['access-control-allow-origin']).toBe('https://one.example');
    expect(refused.headers['access-control-expose-headers'].split(',')).toEqual(
      expect.arrayContaining(['ETag', 'Location', 'Date', 'Retry-After']),
    );
  });

  it('is not let in from an origin that is not listed', async () => {
    expect(
      (await anyone.get('/v1/rulesets', { Origin: 'https://three.example' })).headers,
    ).not.toHaveProperty('access-control-allow-origin');
  });
});
