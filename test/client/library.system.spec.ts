import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ONWARD, RESIGN, THROW } from '../support/api';
import { scratchFolder } from '../support/database';
import { newBot, seek } from '../support/games';
import { ADMIN_KEY, WITH_OPERATOR } from '../support/operator';
import { ROOT } from '../support/process';
import { faults, faultyProxy } from '../support/proxies';
import { HOUR, startServer } from '../support/server';
import { range, sleep, until } from '../support/waiting';
import { readText, succeed } from '../support/working-copy';

const { Taba, TabaError } = globalThis.requireShared('../../client/dist/index.js');

const SHARED_SCREEN = { ruleset: 'hyena', seats: ['me', 'me'], options: { firstSeat: 0 } };
const PRIVATE = { ...SHARED_SCREEN, visibility: 'private' };

let server, proxy, amira, taba;
const clients = [];

/** Its timeout is long, so that a busy machine causes no retry that a test would count. */
function client(options = {}) {
  const timings = { timeoutMs: 60_000, retryDelayMs: 10, pollMs: 20, heartbeatSeconds: 15 };
  clients.push(new Taba({ url: proxy.url, token: amira.token, ...timings, ...options }));
  return clients.at(-1);
}

const requestsTo = (pattern) => proxy.requests.filter(({ method, url }) => pattern.test(`${method} ${url}`));
const untilStreaming = () => until(() => requestsTo(/\/events/).some(({ isOpen }) => isOpen));

beforeAll(async () => (server = await startServer({ env: WITH_OPERATOR, shiftMs: HOUR })));
beforeEach(async () => {
  [proxy, amira] = [await faultyProxy(server), await server.api.newPlayer()];
  taba = client();
});
afterEach(() => clients.splice(0).forEach((each) => each.close()));

describe('a table', () => {
  it('sends a nonce and expectedSeq, so that a double click throws once', async () => {
    const table = await taba.create(SHARED_SCREEN);
    const outcomes = await Promise.allSettled([table.send(THROW), table.send(THROW)]);
    expect(outcomes.map(({ reason }) => reason?.code).sort()).toEqual(['stale-seq', undefined]);
    expect((await amira.log(table)).filter(({ type }) => type === 'throw')).toMatchObject([
      { nonce: expect.stringMatching(/^[0-9a-f]{32}$/) },
    ]);
  });

  it('catches up before it reports a refusal, and fills a gap before a move resolves', async () => {
    proxy.faultFor = faults([/\/events/, 'silence']);
    const table = await taba.create(SHARED_SCREEN);
    const { game } = await amira.move(table, THROW);
    const error = await table.send(THROW).catch((error) => error);
    expect(error).toBeInstanceOf(TabaError);
    expect(error).toMatchObject({ code: 'stale-seq', status: 409, problem: { seq: game.seq } });
    expect(table.game.seq).toBe(game.seq);

    await amira.move(table, game.legalMoves[0]);
    await table.send(RESIGN);
    expect(table.frames).toEqual(await amira.all(`/v1/games/${table.id}/frames`));
  });

  it('reads a game of several pages of frames, and opens no stream once it is over', async () => {
    const request = { seats: Array(8).fill('bot:random'), options: { trackLength: 80 } };
    const game = await amira.createGame({ ...request, dice: { mode: 'seeded', seed: 'long' } });
    const table = await taba.open(game.id);
    expect(game.seq).toBeGreaterThan(1000);
    expect(table.frames.map(({ seq }) => seq)).toEqual(range(game.seq + 1));
    expect([await table.waitForTurn(), requestsTo(/\/events/)]).toEqual([false, []]);
  });

  it('lets a visitor watch a private game by its code, polling while it may not stream', async () => {
    const game = await amira.createGame(PRIVATE);
    const visitor = client({ token: undefined, canStream: () => false });
    await expect(visitor.open(game.id)).rejects.toMatchObject({ code: 'not-found' });
    const table = await visitor.open(game.id, { invite: game.watchCode });
    await amira.move(game, RESIGN);
    expect([await table.waitForTurn(), table.mySeats, requestsTo(/\/events/)]).toEqual([false, [], []]);
  });

  it('sends lang only if it is given', async () => {
    const table = await taba.create(SHARED_SCREEN);
    await table.send(THROW);
    expect(requestsTo(/lang=/)).toEqual([]);
    proxy.faultFor = ({ url }) => (url.includes('lang=') ? 'swallow' : undefined);
    const opening = client({ lang: 'fr' }).open(table.id, { lang: 'ar' });
    opening.catch(() => {});
    await until(() => requestsTo(/\/(frames|rulesets\/hyena)\?.*lang=ar/).length === 2);
  });

  it('closes with an error when its token is revoked, and asks no more', async () => {
    const { body: device } = await amira.post('/v1/players/me/tokens', {});
    const table = await client({ token: device.token }).create(PRIVATE);
    const told = [];
    table.subscribe(() => told.push(table.error?.code));
    await untilStreaming();
    await amira.delete(`/v1/players/me/tokens/${device.id}`);
    await until(() => told.includes('unauthenticated'));
    await expect(table.waitForTurn()).rejects.toBe(table.error);
    const count = proxy.requests.length;
    await sleep(200);
    expect(proxy.requests).toHaveLength(count);
  });

  it('closes when its signal is aborted, and leaves the other tables open', async () => {
    const leaving = new AbortController();
    const table = await taba.create({ ruleset: 'hyena' }, { signal: leaving.signal });
    await untilStreaming();
    const [stream] = requestsTo(/\/events/);
    const other = await taba.open(table.id);
    const waiting = table.waitForTurn();
    leaving.abort();
    await expect(waiting).rejects.toMatchObject({ code: 'closed' });
    await until(() => !stream.isOpen);
    await amira.move(table, { type: 'abort' });
    expect([await other.waitForTurn(), table.game.status]).toEqual([false, 'waiting']);
  });
});

describe('a request', () => {
  it('that has no key and would do harm twice is sent once', async () => {
    proxy.faultFor = faults([/^POST/, 'cut']);
    await expect(taba.api.POST('/v1/players/me/tokens', { body: {} })).rejects.toMatchObject({
      code: 'no-answer',
    });
    expect(await amira.all('/v1/players/me/tokens')).toHaveLength(2);
  });

  it("keeps the caller's own key, and waits out a 429 and a 503", async () => {
    proxy.faultFor = faults([/^POST/, 429, 503, 'cut']);
    const params = { header: { 'Idempotency-Key': 'mine' } };
    const { data, response } = await taba.api.POST('/v1/games', { params, body: SHARED_SCREEN });
    expect(requestsTo(/^POST/).map(({ headers }) => headers['idempotency-key'])).toEqual(
      Array(4).fill('mine'),
    );
    expect([response.status, await amira.all('/v1/games?mine=true')]).toEqual([201, [data]]);
  });

  it.each([
    [500, 3],
    [404, 1],
    [200, 1],
  ])("that gets a proxy's page of status %i fails after %i attempts", async (status, attempts) => {
    proxy.faultFor = () => status;
    await expect(taba.api.GET('/v1/rulesets')).rejects.toMatchObject({ code: 'unexpected-answer', status });
    expect(proxy.requests).toHaveLength(attempts);
  });

  it('that is slow leaves the connection live, and one that cannot reach the server does not', async () => {
    const impatient = client({ timeoutMs: 1000 });
    const states = [];
    impatient.subscribe(() => states.push(impatient.connection));
    proxy.faultFor = faults([/\/health/, ...Array(60).fill(200)], [/\/rulesets/, 'withhold']);
    await impatient.api.GET('/v1/rulesets');
    expect(states).toEqual(['live']);

    proxy.faultFor = () => 'drop';
    const answer = impatient.api.GET('/v1/rulesets');
    await until(() => impatient.connection === 'reconnecting');
    await expect(client({ retryForMs: 50 }).api.GET('/v1')).rejects.toMatchObject({ code: 'no-answer' });
    proxy.faultFor = () => undefined;
    await answer;
    expect(states).toEqual(['live', 'reconnecting', 'live']);
  });

  it('is refused at once if the server asks for a longer wait than retryForMs', async () => {
    proxy.faultFor = () => ({ status: 429, code: 'rate-limited', detail: 'Wait.', retryAfter: 90 });
    await expect(taba.api.GET('/v1/games')).rejects.toMatchObject({ code: 'rate-limited' });
    expect(proxy.requests).toHaveLength(1);
  });

  it.each([
    ['seconds', () => '90'],
    ['a date', () => new Date(Date.now() + 90_000).toUTCString()],
  ])("obeys a proxy's Retry-After, given as %s", async (_form, value) => {
    proxy.faultFor = () => ({ status: 429, headers: { 'Retry-After': value() } });
    const error = await taba.api.GET('/v1/games').catch((error) => error);
    expect([error.status, Math.round(error.retryAfter / 10), proxy.requests.length]).toEqual([429, 9, 1]);
  });

  it('waits as long as Retry-After says, and so does a table that polls', async () => {
    const table = await client({ canStream: () => false, retryForMs: 0 }).create(SHARED_SCREEN);
    const times = { '/v1/games': [], [`/v1/games/${table.id}`]: [] };
    proxy.faultFor = ({ url }) =>
      times[url]?.push(performance.now()) === 1
        ? { status: 429, headers: { 'Retry-After': '1' } }
        : undefined;
    await taba.api.GET('/v1/games');
    await until(() => Object.values(times).every(({ length }) => length > 1));
    for (const [first, second] of Object.values(times)) expect(second - first).toBeGreaterThan(950);
  });

  it.each([301, 302, 303, 307, 308])(
    'that is redirected by %i rejects, and names the new address',
    async (status) => {
      const game = await amira.createGame(PRIVATE);
      const table = await client({ canStream: () => false, pollMs: 60_000 }).open(game.id, {
        invite: game.watchCode,
      });
      proxy.faultFor = ({ url }) => ({ status, headers: { Location: server.url + url } });
      const moved = {
        code: 'unexpected-answer',
        status,
        message: expect.stringContaining(`to ${server.url}: `),
      };
      await expect(Taba.guest({ url: proxy.url, name: 'Badr' })).rejects.toMatchObject(moved);
      await expect(table.send(RESIGN)).rejects.toMatchObject(moved);
      expect((await amira.game(game)).status).toBe('active');
    },
  );

  it('is not sent with an empty token or player, or with an admin key and an empty filter', async () => {
    const admin = client({ token: ADMIN_KEY });
    const list = (caller, params) => caller.api.GET('/v1/games', { params });
    for (const empty of ['', ' ']) {
      expect(() => client({ token: empty })).toThrow('token is empty');
      await expect(list(Object.assign(client(), { token: empty }))).rejects.toThrow('token is empty');
    }
    for (const empty of [undefined, null, '', ' ']) {
      expect(() => client({ token: ADMIN_KEY, actAs: empty })).toThrow("need a player's id");
      expect(() => admin.as(empty)).toThrow("need a player's id");
      await expect(list(admin.as(amira.id), { header: { 'Taba-Player': empty } })).rejects.toThrow(
        'is empty',
      );
      await expect(list(admin, { query: { createdBy: empty } })).rejects.toThrow('createdBy is empty');
    }
    await expect(admin.list('/v1/games', { params: { query: { metadata: [] } } }).next()).rejects.toThrow(
      'is empty',
    );
    expect(proxy.requests).toEqual([]);
    await list(admin, { query: { cursor: '', limit: undefined, rated: false } });
    await list(taba, { query: { pool: undefined } });
    expect(proxy.requests).toHaveLength(2);
  });

  it('is sent again if onUnauthenticated brings another token', async () => {
    const renewing = client({
      token: 'taba_old',
      onUnauthenticated: async () => (renewing.token = amira.token),
    });
    expect((await renewing.api.GET('/v1/players/me')).data.id).toBe(amira.id);
  });

  it('cannot reach another route through a path parameter', async () => {
    const read = (id) => taba.api.GET('/v1/games/{id}', { params: { path: { id } } });
    for (const id of [undefined, '', '..']) await expect(read(id)).rejects.toThrow('needs a value for {id}');
    await expect(read('../players/me')).rejects.toMatchObject({ code: 'validation-failed' });
  });
});

describe('a client', () => {
  it("pages through lists, and knows the server's time", async () => {
    const games = [await amira.createGame(), await amira.createGame(), await amira.createGame()];
    const ids = [];
    for await (const { id } of taba.list('/v1/games', { params: { query: { mine: true, limit: 2 } } }))
      ids.push(id);
    expect(ids).toEqual(games.map(({ id }) => id).reverse());
    expect(Math.round((taba.now() - Date.now()) / HOUR)).toBe(1);
  });

  it("acts as a player with an admin key, and reads the operator's events to their end", async () => {
    const admin = client({ token: ADMIN_KEY });
    const table = await admin.as(amira.id).create(PRIVATE);
    await table.send(ONWARD);
    expect([table.game.createdBy, table.mySeats]).toEqual([amira.id, [0, 1]]);
    expect((await admin.open(table.id)).mySeats).toEqual([]);
    await until(async () => {
      const gameIds = [];
      for await (const { data } of admin.list('/v1/admin/events')) gameIds.push(data.gameId);
      return gameIds.includes(table.id);
    });
    admin.close();
    await expect(table.send(RESIGN)).rejects.toMatchObject({ code: 'closed' });
  });

  it("follows a player's games, and hears of one that ended while the stream was silent", async () => {
    proxy.faultFor = faults([/\/events/, 'silence']);
    const events = [];
    const following = taba.followMyGames((event) => events.push(event));
    await untilStreaming();
    const missed = await amira.createGame(SHARED_SCREEN);
    await amira.move(missed, RESIGN);
    taba.reconnect();
    await until(() => events.some(({ gameId, status }) => gameId === missed.id && status === 'finished'));
    const { id } = await amira.createGame(SHARED_SCREEN);
    await until(() => events.some(({ gameId, myTurn }) => gameId === id && myTurn));
    taba.close();
    await following;
    await expect(client({ token: 'taba_dead' }).followMyGames(() => {})).rejects.toMatchObject({
      code: 'unauthenticated',
    });
  });
});

it("the manual's retry sample stores a move once, through lost and stalled answers", async () => {
  const sample = /```js\n([^`]*newKey = .*?)```/s.exec(readText('docs/frontend.md'))[1];
  const send = new Function(
    'api',
    'token',
    'TIMEOUT_MS',
    'PAUSE_MS',
    `${sample.replace(/^const \w+_MS.*/gm, '')} return send`,
  )(proxy.url, amira.token, 500, 10);
  const game = await amira.createGame(SHARED_SCREEN);
  proxy.faultFor = faults([/^POST/, 'withhold', 'stall', 'cut', 502]);
  const { status, body } = await send(`/v1/games/${game.id}/moves`, THROW);
  expect([status, body.game.seq]).toEqual([201, (await amira.game(game)).seq]);
  expect((await amira.log(game)).filter(({ type }) => type === 'throw')).toHaveLength(1);
  proxy.faultFor = ({ url }) => ({ status: 301, headers: { Location: server.url + url } });
  await expect(send(`/v1/games/${game.id}/moves`, RESIGN)).rejects.toThrow(server.url);
});

describe('the inbox', () => {
  it("gives the games in the server's order, page after page, in the client's language", async () => {
    const { game } = await amira.move(await amira.createGame(SHARED_SCREEN), THROW);
    await amira.move(game, game.legalMoves[0]);
    await amira.createGame();
    const items = [];
    for await (const item of client({ lang: 'fr' }).inbox({ limit: 1 })) items.push(item);
    expect(items.map(({ state }) => state)).toEqual(['your-turn', 'waiting']);
    expect(items[0].lastMove).toEqual((await amira.read('/v1/players/me/games?lang=fr')).items[0].lastMove);
  });
});

describe('a seek', () => {
  let request;
  let turnSeconds = 200;
  // A clock of its own keeps each test's seekers apart.
  beforeEach(() => (request = { ruleset: 'hyena', clock: { turnSeconds: turnSeconds++ } }));
  const waitingGames = () => amira.all('/v1/games?playerId=me&status=waiting');

  it('follows its player to another table when it widens, and keeps each earlier wish', async () => {
    const older = await seek(await newBot(server.api), { ...request, seatCount: 3 });
    const mine = await taba.seek({ ...request, seatCount: 3, pointsWithin: 50 });
    const started = mine.waitForStart();
    expect(mine.table.id).not.toBe(older.id);
    // The answer is lost, so the old table hears of the move first.
    proxy.faultFor = faults([/POST \/v1\/matchmaking/, 'cut']);
    await mine.widen({ acceptBots: true });
    await mine.widen({ pointsWithin: 400 });
    expect(mine.table.id).toBe(older.id);
    await seek(await newBot(server.api), { ...request, seatCount: 3 });
    expect((await started).game).toMatchObject({ id: older.id, status: 'active' });
    expect([await mine.cancel(), await waitingGames()]).toEqual([false, []]);
  });

  it('keeps a game that starts while it widens, and leaves the second seek', async () => {
    const mine = await taba.seek(request);
    const { id } = mine.table;
    const badr = await server.api.newPlayer('Badr');
    // The request is refused again and again until the game has started.
    let hasStarted = false;
    proxy.faultFor = ({ method }) => (method === 'POST' && !hasStarted ? 503 : undefined);
    const widening = mine.widen({ acceptBots: true });
    await until(() => requestsTo(/POST/).some(({ fault }) => fault));
    await seek(badr, request);
    hasStarted = true;
    await widening;
    expect([(await mine.waitForStart()).id, await waitingGames()]).toEqual([id, []]);
  });

  it('is cancelled even while it widens, and asks no more', async () => {
    await seek(await newBot(server.api), { ...request, seatCount: 3 });
    const mine = await taba.seek({ ...request, seatCount: 3 });
    const outcomes = await Promise.all([
      mine.waitForStart(),
      mine.widen({ acceptBots: true }),
      mine.cancel(),
      mine.widen({ pointsWithin: 400 }),
    ]);
    expect([outcomes[0], outcomes[2], await waitingGames()]).toEqual([undefined, true, []]);
    await until(() => !requestsTo(/\/events/).some(({ isOpen }) => isOpen));
  });

  it('stops waiting when its client is closed', async () => {
    const started = (await taba.seek(request)).waitForStart();
    taba.close();
    await expect(started).rejects.toMatchObject({ code: 'closed' });
  });

  it('keeps its seat at a fast table for longer than an absent player would', async () => {
    const mine = await taba.seek(request);
    await untilStreaming();
    await server.skip(120_000);
    await until(async () => (await server.api.read(`/v1/players/${amira.id}`)).online);
    const { id } = await seek(await server.api.newPlayer('Badr'), request);
    expect((await mine.waitForStart()).id).toBe(id);
  });
});

describe('the package', () => {
  const STRICT_USE = `
import { Taba, TabaError, type Frame, type Game } from 'taba-client';

const taba = await Taba.guest({ url: process.argv[2], name: 'Strict' });
const table = await taba.create({ ruleset: 'hyena', seats: ['me', 'bot:casual'] });
await table.send(table.game.legalMoves[0]);
const frame: Frame | undefined = table.frames.at(-1);
const path = { id: table.id };
const game: Game = (await taba.api.GET('/v1/games/{id}', { params: { path } })).data;
const picture: string = (await taba.api.GET('/v1/games/{id}/board.svg', { params: { path } })).data;
const png: Blob = (await taba.api.GET('/v1/games/{id}/board.png', { params: { path } })).data;
if ((await png.slice(1, 4).text()) !== 'PNG') throw new Error('That is not a PNG');
for await (const { name } of taba.list('/v1/rulesets')) name.toUpperCase();
const code = await taba.join(table.id).catch((error: unknown) => error instanceof TabaError && error.code);
console.log(frame?.seq === game.seq, picture.includes('<svg'), typeof code);
// The process must end by itself, with the game still live.
taba.close();

export async function mistakes(): Promise<void> {
  // @ts-expect-error
  await taba.create({ ruleset: 'chess' });
  // @ts-expect-error
  await table.send({ type: 'castle' });
  // @ts-expect-error
  await taba.api.GET('/v1/games/{id}');
  // @ts-expect-error
  await taba.api.POST('/v1/players', { body: { nam: 'Amira' } });
  // @ts-expect-error
  taba.list('/v1/players/me');
}`;

  const ELEMENT_USE = `
import 'taba-client/element';
import type { TabaGameElement } from 'taba-client/element';

console.log(typeof customElements);

export function inBrowser(): void {
  const element: TabaGameElement = document.createElement('taba-game');
  element.options = { beads: 2 };
  document.addEventListener('taba-end', ({ detail }) => element.seek(detail.game.seq));
  // @ts-expect-error
  element.pace = 'slow';
}`;

  it("installs alone in an empty project, and runs from strict TypeScript, as does its README's example", async () => {
    const home = scratchFolder();
    const example = /```js\n(.*?)```/s.exec(readText('client/README.md'))[1];
    writeFileSync(join(home, 'package.json'), '{"type":"module"}');
    writeFileSync(join(home, 'use.ts'), STRICT_USE);
    writeFileSync(join(home, 'element.ts'), ELEMENT_USE);
    writeFileSync(join(home, 'example.ts'), example.replace('http://127.0.0.1:3000', server.url));
    // Its script would only check that the build is current.
    const tarball = await succeed(home, 'npm', 'pack', '--ignore-scripts', '--silent', join(ROOT, 'client'));
    await succeed(home, 'npm', 'install', '--offline', '--no-audit', '--no-fund', `./${tarball}`);
    const { packages } = JSON.parse(readFileSync(join(home, 'package-lock.json'), 'utf8'));
    expect(Object.keys(packages)).toEqual(['', 'node_modules/taba-client']);

    const flags = `--strict --module nodenext --target es2022 --lib es2023 --types node --typeRoots`.split(
      ' ',
    );
    const [tsc, types] = [join(ROOT, 'node_modules/.bin/tsc'), join(ROOT, 'node_modules/@types')];
    await succeed(home, tsc, ...flags, types, 'use.ts', 'example.ts');
    await succeed(home, tsc, ...'--strict --module nodenext --lib es2023,dom element.ts'.split(' '));
    // On a server the element's module does nothing.
    expect(await succeed(home, 'node', 'element.js')).toBe('undefined');
    expect(await succeed(home, 'node', 'use.js', server.url)).toBe('true true string');
    expect(await succeed(home, 'node', 'example.js')).toMatch(/The game is finished\.$/);
  });
});
