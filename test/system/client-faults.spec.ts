import { once } from 'node:events';
import { createServer } from 'node:http';
import { Api } from '../support/api';
import { launchBrowser } from '../support/browser';
import { defer } from '../support/deferred';
import { faults, faultyProxy } from '../support/faulty-proxy';
import { readText } from '../support/markdown';
import { startServer } from '../support/server';
import { until } from '../support/waiting';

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
