import { once } from 'node:events';
import { createServer } from 'node:http';
import { Api, THROW } from '../support/api';
import { launchBrowser } from '../support/browser';
import { defer } from '../support/deferred';
import { faults, faultyProxy } from '../support/proxies';
import { readText } from '../support/working-copy';
import { startServer } from '../support/server';
import { range, until } from '../support/waiting';

const { playTwoSides } = globalThis.requireShared('./client-game.mjs');
const library = globalThis.requireShared('../../client/dist/index.js');

const QUICK = { timeoutMs: 400, retryDelayMs: 20, pollMs: 50, heartbeatSeconds: 1, retryForMs: 120_000 };
const MOVES = 12;
const LOSSES = ['drop', 'swallow', 'withhold', 'cut', 'stall', 'shorten', 502];
const MOVE = /^POST .*\/moves/;

let server, browser;
beforeAll(async () => ([server, browser] = await Promise.all([startServer(), launchBrowser()])));

/** A site of another origin, which has one page and the game's script. */
async function otherSite(html = '<!doctype html><title>Elsewhere</title>') {
  const site = createServer(({ url }, response) =>
    url === '/game.mjs'
      ? response.setHeader('Content-Type', 'text/javascript').end(readText('test/support/client-game.mjs'))
      : response.setHeader('Content-Type', 'text/html').end(html),
  ).listen(0, '127.0.0.1');
  await once(site, 'listening');
  defer(() => site.close().closeAllConnections());
  return `http://127.0.0.1:${site.address().port}`;
}

async function playInBrowser(options) {
  const page = await browser.newPage();
  await page.goto(await otherSite());
  return page.evaluate(`Promise.all([import('${options.url}/client.js'), import('/game.mjs')]).then(
    ([library, { playTwoSides }]) => playTwoSides(library, ${JSON.stringify(options)}, ${MOVES}))`);
}

it.each([
  ['Node', (options) => playTwoSides(library, options, MOVES)],
  ['Chromium, from another origin', playInBrowser],
])('in %s, lost requests, lost answers and a restart lose no move and repeat none', async (_where, play) => {
  const proxy = await faultyProxy(server);
  const planned = faults(
    [/^POST \/v1\/games$/, 'withhold', 'cut'],
    [/^POST .*\/players\?/, 'cut', 'withhold'],
    [/^GET .*\/frames/, 'stall', 'cut', 'drop'],
    [/^GET .*\/events/, 'silence', 'silence', 'swallow', 'drop', 502],
    [MOVE, ...LOSSES.flatMap((loss) => [loss, undefined])],
  );
  const keys = new Set();
  let restart;
  proxy.faultFor = (request) => {
    if (MOVE.test(`${request.method} ${request.url}`)) keys.add(request.headers['idempotency-key']);
    if (restart || keys.size <= LOSSES.length + 1) return planned(request);
    // The server stores this move, and dies before the client has the answer.
    restart = request.answered.then(async () => {
      await server.stop('SIGKILL');
      proxy.target = server = await startServer({ database: server.database });
    });
    return 'withhold';
  };

  const { id, token, sent, sides } = await play({ url: proxy.url, ...QUICK });
  await restart;

  const amira = new Api(server.url, token);
  const log = await amira.log({ id });
  const frames = await amira.all(`/v1/games/${id}/frames`);
  expect(await amira.all('/v1/games?mine=true')).toMatchObject([{ id, status: 'finished' }]);
  expect(log.filter(({ by, type }) => by === 'player' && type !== 'join').map(({ seq }) => seq)).toEqual(
    sent,
  );
  expect(keys.size).toBe(sent.length);
  for (const side of sides) {
    expect(side).toMatchObject({ gaps: 0, earlyAnswers: 0, frames });
    expect(side.connections.slice(-2)).toEqual(['reconnecting', 'live']);
  }
  expect(restart).toBeDefined();
  expect(proxy.requests.map(({ fault }) => fault)).toEqual(expect.arrayContaining([...LOSSES, 'silence']));
});

it('in a browser, a redirect rejects and names the new address', async () => {
  const proxy = await faultyProxy(server);
  const moved = await faultyProxy(server);
  proxy.faultFor = ({ url }) =>
    /^\/(v1|health)/.test(url)
      ? { status: 301, headers: { Location: moved.url + url } }
      : url === '/'
        ? 200
        : undefined;
  const page = await browser.newPage();
  await page.goto(proxy.url);
  const message = await page.evaluate(`import('/client.js').then(({ Taba }) =>
    Taba.guest({ url: location.origin, name: 'Amira' }).catch(({ message }) => message))`);
  expect(message).toContain(`to ${moved.url}: `);
  expect(moved.requests.map(({ url }) => url)).toEqual(['/health/live']);
});

it('where fetch has no response.body, calls work and a table follows by long poll', async () => {
  const proxy = await faultyProxy(server);
  const amira = await server.api.newPlayer('أميرة');
  const game = await amira.createGame({ seats: ['me', 'me'] });
  const page = await browser.newPage();
  await page.goto(await otherSite());
  // As in React Native: an answer comes only once it is whole, and there are no streams or abort reasons.
  await page.evaluate(`(async () => {
    const whole = fetch;
    window.fetch = async (...request) => {
      const response = await whole(...request);
      await response.clone().blob();
      return response;
    };
    delete Response.prototype.body;
    delete AbortSignal.prototype.throwIfAborted;
    delete window.TextDecoder;
    const { Taba } = await import('${server.url}/client.js');
    window.taba = new Taba({ url: '${proxy.url}', token: '${amira.token}', pollMs: 600000, timeoutMs: 60000 });
    window.table = await taba.open('${game.id}');
  })()`);
  const isWaiting = (seq) => proxy.requests.some(({ url }) => url.includes(`moves?after=${seq}&wait=25`));
  await until(() => isWaiting(game.seq));
  await until(isWaiting.bind(null, (await amira.move(game, THROW)).game.seq));
  await page.evaluate('table.send({ type: "resign" })');
  expect(await page.evaluate('table.frames')).toEqual(await amira.all(`/v1/games/${game.id}/frames`));
  expect(await page.evaluate(`taba.api.DELETE('/v1/players/me').then(({ data }) => data)`)).toBeUndefined();
  expect(proxy.requests.filter(({ url }) => url.includes('/events'))).toEqual([]);
});

it('a page in the back/forward cache holds no stream, and catches up when it is shown again', async () => {
  const proxy = await faultyProxy(server);
  const amira = await server.api.newPlayer();
  const game = await amira.createGame({ seats: ['me', 'me'] });
  const site = await otherSite(`<!doctype html><script type="module">
    import { Taba } from '${proxy.url}/client.js';
    addEventListener('pageshow', ({ persisted }) => (window.wasKept = persisted));
    window.table = await new Taba({ url: '${proxy.url}', pollMs: 600000 }).open('${game.id}');
    table.subscribe(() => fetch('${proxy.url}/health/live?' + [location.pathname, table.game.seq, window.wasKept]));
  </script>`);
  const streams = () => proxy.requests.filter(({ url }) => url.includes('/events'));
  const page = await (await launchBrowser({ keepsPages: true })).newPage();
  for (const index of range(7)) {
    await page.goto(`${site}/${index}`);
    await until(() => streams().length > index && streams().filter(({ isOpen }) => isOpen).length === 1);
  }
  await page.goto(`${server.url}/health/live`);
  await until(() => streams().every(({ isOpen }) => !isOpen));
  const { seq } = (await amira.move(game, THROW)).game;
  // Playwright loses track of a page that comes from the cache, so the page itself reports.
  await page.evaluate('setTimeout(() => history.back())');
  await until(() => proxy.requests.some(({ url }) => url.endsWith(`?/6,${seq},true`)));
  await until(() => streams().some(({ isOpen }) => isOpen));
});

it("the manual's page plays from another origin", async () => {
  const html = /```html\n(<!doctype.*?)```/s.exec(readText('docs/frontend.md'))[1];
  const page = await browser.newPage();
  await page.goto(await otherSite(html.replaceAll('http://127.0.0.1:3000', server.url)));
  const board = page.locator('#board[src]');
  const before = await board.getAttribute('src');
  await page.getByRole('button', { name: 'Throw' }).click();
  await until(() => board.evaluate((image, before) => image.src !== before && image.complete, before));
  const [game] = (await server.api.read('/v1/games?limit=1')).items;
  const frames = await server.api.all(`/v1/games/${game.id}/frames`);
  expect(await page.locator('#told').textContent()).toBe(frames.at(-1).text);
  expect(await board.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
});
