// <taba-game> on other people's sites. page-table.spec.ts plays whole games on it, through /play.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { HOUNDS, playOut, RESIGN, THROW } from '../support/api';
import { LOOPBACK, PHONE, startSite, strictPage } from '../support/browser';
import { rewindable } from '../support/database';
import { side } from '../support/engine';
import { gameFrom } from '../support/games';
import {
  button,
  centreOf,
  keepThrowing,
  playUntil,
  pressAndConfirm,
  textOf,
  untilSettled,
  useDevices,
} from '../support/play-page';
import { ROOT } from '../support/process';
import { faultyProxy } from '../support/proxies';
import { startServer } from '../support/server';
import { range, sleep, until } from '../support/waiting';
import { readText } from '../support/working-copy';

const { buildSync } = globalThis.requireShared('esbuild');
const axe = globalThis.requireShared('axe-core');

const SHORT = `ruleset="${HOUNDS}" options='{"beads":1,"firstSeat":0}' pace="off"`;
const visit = useDevices();
let server, site, amira, ended;

beforeAll(async () => {
  [server, site] = await Promise.all([startServer(), startSite()]);
  amira = await server.api.newPlayer();
  const request = { ruleset: HOUNDS, seats: ['me', 'bot:random'], options: { beads: 1 } };
  ({ game: ended } = await playOut(amira, await amira.createGame(request)));
});

/** Notes the element's events as they reach the document, and what it tells the console. */
async function listen(page) {
  page.logged = [];
  page.on('console', (message) => message.text().includes('<taba-game>') && page.logged.push(message.text()));
  await page.addInitScript(() => {
    window.events = [];
    for (const type of ['taba-frame', 'taba-end'])
      document.addEventListener(type, ({ detail }) => window.events.push({ type, ...detail }));
  });
}

const open = (html, { from = server, ...options } = {}) =>
  visit(strictPage(site, from, html), { within: LOOPBACK, before: listen, ...options });
const set = (page, properties) =>
  page.locator('taba-game').evaluate((element, values) => void Object.assign(element, values), properties);
const shownGame = (page) => page.locator('taba-game').evaluate(({ table }) => table?.game);
const untilShown = (page, seq) => page.locator(`.game[data-seq="${seq}"]`).waitFor();
const shared = (more?) => amira.createGame({ seats: ['me', 'me'], options: { firstSeat: 0 }, ...more });
const withChoice = () => gameFrom(amira, HOUNDS, { sides: [side([3, 11], 0), side([], 5)] }, { value: 2 });
const countPlayers = async () => (await server.database.query('SELECT id FROM players')).length;

it('is at most 50 KB gzipped, with the messages of any language', async () => {
  const sizeOf = async (path) => {
    const response = await fetch(server.url + path);
    expect(response.status).toBe(200);
    return gzipSync(Buffer.from(await response.arrayBuffer())).length;
  };
  for (const lang of ['en', 'fr', 'ar']) {
    const asked = [];
    const before = (page) => page.on('request', (request) => asked.push(request.url()));
    const page = await open(`<taba-game ${SHORT} lang="${lang}"></taba-game>`, { before });
    await page.locator('[part~=start]').waitFor();
    // The ruleset is the game's data, like its frames.
    const paths = asked.filter((url) => url.startsWith(server.url) && !url.includes('/rulesets/'));
    const sizes = await Promise.all(paths.map((url) => sizeOf(url.slice(server.url.length))));
    expect(paths.join()).toMatch(/embed\.js.*messages/);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(50_000);
  }
});

describe('with a ruleset', () => {
  it("the manual's two lines create nothing before Start, and find the game again after a reload", async () => {
    const [, script, tag] = /```html\n(.*)\n(.*)\n```/.exec(readText('docs/frontend.md'));
    expect(script).toBe('<script type="module" src="http://127.0.0.1:3000/embed.js"></script>');
    const players = await countPlayers();
    const page = await open(tag);
    await button(page, 'Start').focus();
    expect([await countPlayers(), await page.evaluate(() => localStorage.length)]).toEqual([players, 0]);

    await untilSettled(page);
    await page.keyboard.press('Enter');
    await page.locator('[part~=throw]:focus[aria-disabled=false]').waitFor();
    await untilSettled(page);
    await page.keyboard.press('Enter');
    await until(async () => (await shownGame(page)).lastThrow);
    const { id } = await shownGame(page);
    await page.reload();
    await button(page, 'Throw').waitFor();
    expect([(await shownGame(page)).id, await countPlayers()]).toEqual([id, players + 1]);
  });

  it('fires its events, and offers another game at the end, even where storage throws', async () => {
    const page = await open(`<taba-game ${SHORT}></taba-game>`);
    await page.addInitScript(() =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('denied', 'SecurityError');
        },
      }),
    );
    await page.reload();
    await button(page, 'Start').click();
    await keepThrowing(page);
    await button(page, 'Play again').waitFor();
    const game = await shownGame(page);
    const events = await page.evaluate(() => window.events);
    expect(events.slice(-2)).toMatchObject([
      { type: 'taba-frame', frame: { seq: game.seq } },
      { type: 'taba-end', game: { id: game.id, status: 'finished' } },
    ]);

    await button(page, 'Play again').click();
    await button(page, 'Throw').waitFor();
    const next = await shownGame(page);
    expect([next.id === game.id, next.createdBy]).toEqual([false, game.createdBy]);
  });

  it("Start in a second tab takes up the first one's game, and another user's visit leaves mine", async () => {
    const first = await open(`<taba-game ${SHORT}></taba-game>`);
    const second = await first.context().newPage();
    await second.goto(first.url());
    const start = async (page) => {
      await button(page, 'Start').click();
      await button(page, 'Throw').waitFor();
      return (await shownGame(page)).id;
    };
    await button(second, 'Start').waitFor();
    expect(await start(first)).toBe(await start(second));

    await set(first, { token: amira.token });
    const mine = await start(first);
    await set(first, { token: (await server.api.newPlayer()).token });
    expect(await start(first)).not.toBe(mine);
    await set(first, { token: amira.token });
    await until(async () => (await shownGame(first))?.id === mine);
  });

  it("gives up Start when it is removed, even with the site's own client", async () => {
    const proxy = await faultyProxy(server);
    const page = await open(`<taba-game ${SHORT}></taba-game>`, { bypassCSP: true });
    await page.locator('taba-game').evaluate(
      async (element, [script, url, token]) => {
        const { Taba } = await new Function('script', 'return import(script)')(script);
        element.client = new Taba({ url, token, retryDelayMs: 20 });
      },
      [`${server.url}/client.js`, proxy.url, amira.token],
    );
    const attempts = () => proxy.requests.filter(({ url }) => url === '/v1/games').length;
    await until(() => proxy.requests.some(({ url }) => url.includes('/rulesets/')));
    await page.route('**/v1/games', (route) => (page.attempts = (page.attempts ?? 0) + 1) && route.abort());
    await button(page, 'Start').click();
    await until(() => page.attempts > 1);
    await page.locator('taba-game').evaluate((element) => element.remove());
    await sleep(200);
    await page.unroute('**/v1/games');
    await sleep(500);
    expect(attempts()).toBe(0);
  });

  it('begins afresh if the server no longer knows the guest', async () => {
    const page = await open(`<taba-game ${SHORT}></taba-game>`);
    await button(page, 'Start').click();
    await button(page, 'Throw').waitFor();
    const token = await page.evaluate((url) => localStorage.getItem(`taba.guest ${url}`), server.url);
    await server.api.send('delete', '/v1/players/me', undefined, { Authorization: `Bearer ${token}` });
    await page.reload();
    await button(page, 'Start').click();
    await button(page, 'Throw').waitFor();
  });

  it("on a closed server takes no guest, and plays with the site's token, which it does not store", async () => {
    const env = { SIGNUP: 'closed', ADMIN_KEYS: 'k'.repeat(32) };
    const from = await startServer({ database: server.database, env });
    const page = await open(`<taba-game ${SHORT}></taba-game>`, { from });
    await button(page, 'Start').click();
    expect(await textOf(page, '[role=alert]')).toBe('This game is only for players who have signed in.');
    expect(page.logged.join()).toContain('set the "token" property');

    await set(page, { token: amira.token });
    await button(page, 'Start').click();
    await button(page, 'Throw').waitFor();
    expect((await shownGame(page)).createdBy).toBe(amira.id);
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(amira.token);
    await from.stop();
  });
});

describe('with a game', () => {
  it('watches without a token, and with one plays by touch, mouse and keyboard at 320 px', async () => {
    const page = await open(`<taba-game game="${(await withChoice()).id}" pace="off"></taba-game>`, {
      ...PHONE,
      viewport: { width: 320, height: 640 },
    });
    await page.locator('.board').waitFor();
    expect(await page.locator('[part~=throw], [part~=choice]').count()).toBe(0);

    for (const choose of [
      async () => page.touchscreen.tap(...(await centreOf(page.locator('.marker[data-at="11"] .ring')))),
      () => page.locator('[part~=choice]', { hasText: 'Move 11' }).click(),
      () => button(page, 'Throw').press('2'),
    ]) {
      const game = await withChoice();
      await set(page, { game: game.id, token: amira.token });
      await page.locator('[part~=choice][aria-disabled=false]').first().waitFor();
      await untilSettled(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
      await choose();
      await untilShown(page, game.seq + 1);
      expect((await amira.log(game)).at(-1)).toMatchObject({ type: 'advance', from: 11 });
      expect(await textOf(page, '[aria-live=polite] > .told')).toBe('Amira (A) moves 11 to 13.');
    }
  });

  it("shows a user's text as text", async () => {
    const name = '<img src=x onerror=alert(1)>{name}';
    const player = await server.api.newPlayer(name);
    const game = await player.createGame({ seats: ['me', 'bot:random'], options: { firstSeat: 0 } });
    const page = await open(`<taba-game game="${game.id}"></taba-game>`);
    expect(await textOf(page, '.headline')).toBe(`${name} to throw`);
    expect(await page.locator('img').count()).toBe(0);
  });

  it('in a replay makes no move and follows none, and keeps its step when the language changes', async () => {
    const game = await shared();
    const page = await open(`<taba-game game="${game.id}" replay at="1"></taba-game>`);
    await set(page, { token: amira.token });
    await untilShown(page, 1);
    const { seq } = (await amira.move(game, THROW)).game;
    await page.getByText(`Step 1 of ${seq}`).waitFor();
    await set(page, { at: 2 });
    await untilShown(page, 2);
    expect(await page.locator('[part~=throw], [part~=resign]').count()).toBe(0);

    await button(page, 'Next').click();
    await page.evaluate(() => (document.documentElement.lang = 'ar-EG'));
    await page.locator('[dir=rtl] .told', { hasText: 'نتيجة رمية' }).waitFor();
    await untilShown(page, 3);
    // The server has no German, and the page around the element may well be in it.
    await page.evaluate(() => (document.documentElement.lang = 'de'));
    await page.getByText(`Step 3 of ${seq}`).waitFor();
  });

  it('seven on one page all follow their games, and a move still finds a connection', async () => {
    const games = await Promise.all(range(7).map(() => shared()));
    const page = await open(
      games.map(({ id }) => `<taba-game game="${id}" pace="off"></taba-game>`).join(''),
    );
    await page.locator('.game').nth(6).waitFor();
    const first = page.locator('taba-game').first();
    await first.evaluate((element, token) => (element.token = token), amira.token);
    await button(first, 'Throw').click();
    await Promise.all(games.slice(1).map((game) => amira.move(game, THROW)));
    await until(async () => (await page.locator('.recent', { hasText: 'throws' }).count()) === 7);
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  it('counts down the free time, and then the reserve of the seat in turn alone', async () => {
    const game = await shared({ clock: { turnSeconds: 600, reserveSeconds: 300 } });
    const page = await open(`<taba-game game="${game.id}"></taba-game>`);
    const shown = () => page.locator('[part~=clock], [part~=reserve]').allInnerTexts();
    await page.getByRole('timer').waitFor();
    expect((await shown()).join()).toMatch(/^\d+:\d\d \+ 5:00,reserve 5:00,reserve 5:00$/);

    const spending = await shared({ clock: { turnSeconds: 1, reserveSeconds: 600 } });
    await set(page, { game: spending.id });
    await until(async () => /^9:\d\d,reserve 9:\d\d,reserve 10:00$/.test((await shown()).join()));
    const { game: thrown } = await amira.move(spending, THROW);
    const moved = thrown.turn.seat === 1 ? thrown : (await amira.move(thrown, thrown.legalMoves[0])).game;
    await untilShown(page, moved.seq);
    await until(async () => /^reserve 9:/.test((await shown())[2]));
    const seconds = Math.floor(moved.seats[0].reserveLeftMs / 1000);
    expect((await shown())[1]).toBe(`reserve 9:${String(seconds % 60).padStart(2, '0')}`);
  });

  it('keeps its table when it is moved, and leaves nothing running when it is removed in mid-game', async () => {
    const from = await faultyProxy(server);
    const game = await shared({ clock: { turnSeconds: 600 } });
    const before = (page) =>
      page.addInitScript(() => {
        // Notes each timer that is running, and each channel and observer that is open.
        const running = (window.running = new Set());
        const { setTimeout: later, setInterval: every, clearTimeout: clear } = window;
        const noted = (id) => (running.add(id), id);
        window.setTimeout = (wake, ms) => {
          const id = noted(later(() => (running.delete(id), wake()), ms));
          return id;
        };
        window.setInterval = (...args) => noted(every(...args));
        window.clearTimeout = window.clearInterval = (id) => (running.delete(id), clear(id));
        for (const [{ prototype }, start, stop] of [
          [BroadcastChannel, 'postMessage', 'close'],
          [MutationObserver, 'observe', 'disconnect'],
        ]) {
          const { [start]: starting, [stop]: stopping } = prototype;
          prototype[start] = function (...args) {
            // Playwright has an observer of its own, without `subtree`.
            if (start !== 'observe' || args[1].subtree) noted(this);
            starting.apply(this, args);
          };
          prototype[stop] = function () {
            running.delete(this);
            stopping.call(this);
          };
        }
      });
    const page = await open(`<taba-game game="${game.id}"></taba-game>`, { from, before, isHurried: false });
    await until(() => from.requests.some(({ url, isOpen }) => url.includes('/events') && isOpen));
    const isKept = await page.locator('taba-game').evaluate(async (element) => {
      const { table } = element;
      document.body.append(element);
      await new Promise((wake) => setTimeout(wake, 50));
      return element.table === table;
    });
    expect(isKept).toBe(true);

    const { seq } = (await amira.move(game, THROW)).game;
    const counts = await page.locator('taba-game').evaluate(async (element, first) => {
      while (Number(element.shadowRoot.querySelector('.game').dataset.seq) < first)
        await new Promise(requestAnimationFrame);
      const before = window.running.size;
      (window.removed = element).remove();
      await Promise.resolve();
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      return [before > 4, window.running.size];
    }, game.seq + 1);
    expect(counts).toEqual([true, 0]);
    await until(() => from.requests.every(({ isOpen }) => !isOpen));
    const asked = from.requests.length;
    // Longer than the pause before a stream is reopened.
    await sleep(700);
    expect([from.requests.length, await page.evaluate(() => window.running.size)]).toEqual([asked, 0]);

    await page.evaluate(() => document.body.append(window.removed));
    await untilShown(page, seq);
  });
});

it('has a width in a parent that shrinks to fit, takes a dark theme, and resigns in a sandboxed frame', async () => {
  const game = await shared({ ruleset: HOUNDS });
  const inner = site.put(`<script type="module" src="${server.url}/embed.js"></script>
    <body style="display: grid; place-items: center; --taba-board-ink: #fff; --taba-space-guard: #fec">
    <div><taba-game game="${game.id}"></taba-game></div>`);
  const frame = `<iframe sandbox="allow-scripts" width="400" height="700" src="${inner}"></iframe>`;
  const page = (await visit(site.put(frame), { within: LOOPBACK })).frameLocator('iframe');
  const fillOf = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((each) => getComputedStyle(each).fill);
  expect([await fillOf('.guard text'), await fillOf('.guard rect')]).toEqual([
    'rgb(43, 33, 24)',
    'rgb(255, 238, 204)',
  ]);
  const { width } = await page.locator('taba-game').boundingBox();
  expect([width > 360, width <= 400]).toEqual([true, true]);

  await set(page, { token: amira.token });
  await pressAndConfirm(page, page.locator('[part~=resign]').first());
  await until(async () => (await amira.game(game)).status === 'finished');
});

it('works inside React, from the package, with /embed.js loaded too, and with properties set before it is defined', async () => {
  const game = await withChoice();
  const contents = `
    import { createElement as h, StrictMode, useState } from 'react';
    import { createRoot } from 'react-dom/client';
    Object.assign(document.querySelector('#early'), ${JSON.stringify({ server: server.url, game: game.id, token: amira.token })});
    await import('taba-client/element');
    await import('${server.url}/embed.js');
    function App() {
      const [text, setText] = useState('');
      const props = { server: '${server.url}', ruleset: 'hyena', options: { trackLength: 20, firstSeat: 0 }, replay: false };
      return [h('output', { key: 1 }, text), h('taba-game', { ...props, key: 2, 'ontaba-frame': ({ detail }) => setText(detail.frame.text) })];
    }
    window.root = createRoot(document.querySelector('#react'));
    window.root.render(h(StrictMode, null, h(App)));`;
  const [{ text }] = buildSync({
    stdin: { contents, resolveDir: join(ROOT, 'client') },
    bundle: true,
    format: 'esm',
    write: false,
  }).outputFiles;
  const script = `<script type="module" src="${site.put(text, { extension: 'js' })}"></script>`;
  const page = await visit(site.put(`<taba-game id="early"></taba-game><div id="react"></div>${script}`), {
    within: LOOPBACK,
  });
  await page.locator('#early [part~=choice]').first().waitFor();
  const app = page.locator('#react');
  await button(app, 'Start').click();
  await button(app, 'Throw').click();
  await app.locator('.recent', { hasText: 'Guest throws' }).waitFor();
  expect((await shownGame(app)).options.trackLength).toBe(20);
  await until(async () => (await textOf(app, 'output')) === (await textOf(app, '.told')));
  await page.evaluate(() => window.root.unmount());
  expect(await page.locator('taba-game').count()).toBe(1);
});

it("the manual's React component, rendered on a server, keeps the token out of the HTML and then plays", async () => {
  const game = await shared({ visibility: 'private' });
  const component = /```jsx\n(.*?)```/s
    .exec(readText('docs/element.md'))[1]
    .replace('https://taba.example.org', server.url);
  const app = `<Game id="${game.id}" token="${amira.token}" onEnd={() => (document.title = 'Over')} />`;
  const bundle = (rest, options) =>
    buildSync({
      stdin: { contents: component + rest, loader: 'jsx', resolveDir: join(ROOT, 'client') },
      jsx: 'automatic',
      bundle: true,
      write: false,
      ...options,
    }).outputFiles[0].text;
  const html = execFileSync(process.execPath, {
    input: bundle(
      `import { renderToString } from 'react-dom/server'; console.log(renderToString(<div>${app}</div>));`,
      { platform: 'node' },
    ),
    encoding: 'utf8',
  }).trim();
  expect(html).toBe('<div></div>');
  const script = bundle(
    `import { hydrateRoot } from 'react-dom/client'; hydrateRoot(document.querySelector('main'), <div>${app}</div>);`,
    { format: 'esm' },
  );
  const page = await visit(
    site.put(
      `<main>${html}</main><script type="module" src="${site.put(script, { extension: 'js' })}"></script>`,
    ),
    { within: LOOPBACK, before: listen },
  );
  await button(page, 'Throw').waitFor();
  await amira.move(game, RESIGN);
  await until(async () => (await page.title()) === 'Over');
  expect([(await page.content()).includes(amira.token), page.logged]).toEqual([false, []]);
});

it("shows no person's name as a bot's, in a kept seat, on one screen, or on /play", async () => {
  const person = await server.api.newPlayer('[BOT] x');
  const games = [
    await amira.createGame({ seats: ['me', `player:${person.id}`] }),
    await shared({ metadata: { 'name.0': '[BOT] x' } }),
  ];
  const pages = [
    ...(await Promise.all(games.map(({ id }) => open(`<taba-game game="${id}"></taba-game>`)))),
    await visit(`${server.url}/play/#/player/${person.id}`),
  ];
  for (const page of pages) {
    await page.getByText('(BOT) x').first().waitFor();
    expect(await page.getByText('[BOT]').count()).toBe(0);
  }
});

it('goes back with the game when the database loses its last entries', async () => {
  const game = await shared();
  const loseLater = await rewindable(server.database, game);
  const page = await open(`<taba-game game="${game.id}" pace="off"></taba-game>`);
  await untilShown(page, (await amira.move(game, THROW)).game.seq);
  await loseLater();
  await untilShown(page, game.seq);
  await untilShown(page, (await amira.move(game, RESIGN)).game.seq);
});

it('has no serious finding from axe in any state, in English and in Arabic', async () => {
  const games = [await withChoice(), await amira.createGame(), ended];
  const tags = (lang) => [
    `<taba-game lang="${lang}" ruleset="hyena"></taba-game><taba-game lang="${lang}" game="none"></taba-game>`,
    ...games.map(({ id }) => `<taba-game lang="${lang}" game="${id}"></taba-game>`),
  ];
  // axe itself does not keep to the strict policy.
  const page = await open(['en', 'ar'].flatMap(tags).join(''), { bypassCSP: true });
  await page
    .locator('taba-game[game]')
    .evaluateAll((all, token) => all.forEach((each) => (each.token = token)), amira.token);
  await until(
    async () =>
      (await page
        .locator('[part~=choice][aria-disabled=false], .replay, [part~=start], [role=alert]')
        .count()) === 10,
  );
  await page.evaluate(axe.source);
  const findings = () =>
    page.evaluate(async () =>
      (await window.axe.run({ resultTypes: ['violations'] })).violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    );
  expect(await findings()).toEqual([]);
  await button(page, 'Rules').first().click();
  expect(await findings()).toEqual([]);
});

describe('a failure is a plain message in the element, and its cause is in the console', () => {
  it('for a wrong attribute or an unknown game, until that is put right', async () => {
    const SETUP = 'This game is not set up correctly, so it cannot be shown.';
    const MISSING = expect.stringMatching(/^There is no game to show here/);
    const secret = await shared({ visibility: 'private' });
    const page = await open('');
    const [seen, expected] = [[], []];
    for (const [attributes, cause, message = SETUP] of [
      [{}, 'set "ruleset"'],
      [{ ruleset: 'chess' }, 'hounds-and-jackals'],
      [{ ruleset: 'hyena', options: '{beads:2}' }, '"options" must be JSON'],
      [{ ruleset: 'hyena', options: '[]' }, 'a JSON object'],
      [{ ruleset: 'hyena', options: '{"beads":2}' }, 'beads is not an option'],
      [{ ruleset: 'hyena', options: '{"trackLength":"20"}' }, 'no quotes'],
      [{ ruleset: 'hyena', server: `${server.url}/v1` }, 'without /v1'],
      [{ ruleset: 'hyena', against: 'hard' }, 'not "hard"'],
      [{ ruleset: HOUNDS, against: 'casual casual' }, '2 seats'],
      [{ ruleset: 'hyena', lang: 'xx' }, 'lang="xx"'],
      [{ ruleset: 'hyena', server: 'taba.example.org' }, '"server" must be'],
      [{ ruleset: 'hyena', token: 'taba_1' }, '"token" is a property'],
      [{ ruleset: 'hyena', replay: '' }, 'needs "game"'],
      [{ game: ended.id, at: 'end' }, '"at" must be'],
      [{ game: '..' }, '"game" must be'],
      [{ game: '1234' }, 'UUID', MISSING],
      [{ game: secret.id }, '"invite"', MISSING],
    ]) {
      page.logged.length = 0;
      await page.evaluate((attributes) => {
        const element = document.createElement('taba-game');
        for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
        document.querySelector('main').replaceChildren(element);
      }, attributes);
      seen.push([await textOf(page, '[role=alert] p'), await until(() => page.logged[0])]);
      expected.push([message, expect.stringContaining(cause)]);
    }
    expect(seen).toEqual(expected);
    await set(page, { invite: secret.watchCode });
    await untilShown(page, secret.seq);
  });

  it('for a server that is away, in each language, until it is back', async () => {
    const proxy = await faultyProxy(server);
    proxy.faultFor = () => 'drop';
    const tag = (lang) => `<taba-game server="${proxy.url}" ruleset="hyena" lang="${lang}"></taba-game>`;
    const page = await open(['en', 'fr-CA', 'ar'].map(tag).join(''));
    await page.locator('[dir=rtl] [role=alert]').waitFor();
    await page.getByRole('alert').nth(2).waitFor();
    expect(await page.locator('[role=alert] p').allInnerTexts()).toEqual([
      'The game’s server cannot be reached.',
      'Le serveur du jeu est injoignable.',
      'تعذّر الوصول إلى خادم اللعبة.',
    ]);
    expect(page.logged[0]).toContain(`no answer came from ${proxy.url}`);
    proxy.faultFor = () => undefined;
    await page.locator('[part~=start]').nth(2).waitFor();
  });
});

it('/embed/{id} may be framed by any site and only watches, and /play may not', async () => {
  const game = await shared({ visibility: 'private' });
  const frames = [
    `${game.id}?invite=${game.inviteCode}&lang=fr`,
    `${ended.id}/?at=7`,
    `${ended.id}?lang="><b>`,
  ];
  const page = await visit(`${server.url}/play/`, { as: amira, within: LOOPBACK });
  const tokens = [];
  await page.goto('about:blank');
  page.on('request', (request) => tokens.push(request.headers().authorization));
  await page.goto(
    site.put(frames.map((path) => `<iframe src='${server.url}/embed/${path}'></iframe>`).join('')),
  );
  const [live, replay, wrong] = range(3).map((index) => page.frameLocator(`iframe >> nth=${index}`));
  expect(await textOf(live, '.headline')).toBe('Amira (A) doit lancer');
  await untilShown(replay, 7);
  await wrong.getByRole('alert').waitFor();
  expect([await wrong.locator('b').count(), await live.locator('[part~=throw]').count()]).toEqual([0, 0]);
  expect(tokens.filter(Boolean)).toEqual([]);

  const { headers } = await fetch(`${server.url}/play`);
  expect(headers.get('Content-Security-Policy')).toContain("frame-ancestors 'self'");
  expect(headers.get('X-Frame-Options')).toBe('SAMEORIGIN');
});

it('the museum example has its own colours, switches language, and replays the game that was played on it', async () => {
  const html = readText('examples/museum/index.html').replaceAll('http://127.0.0.1:3000', server.url);
  const before = (empty) => empty.route('**/v1/games?*', (route) => route.fulfill({ json: { items: [] } }));
  const withoutGames = await visit(site.put(html), { within: LOOPBACK, before });
  await button(withoutGames, 'Start').waitFor();
  expect(await withoutGames.getByText('Look for it in this replay').isVisible()).toBe(false);

  const page = await visit(site.put(html), { within: LOOPBACK });
  const [game, replay] = [page.locator('#play'), page.locator('#replay')];
  await replay.locator('.replay').waitFor();
  const styleOf = (selector, name) =>
    game
      .locator(selector)
      .first()
      .evaluate((each, name) => getComputedStyle(each)[name], name);
  expect(await styleOf('[part~=start]', 'backgroundColor')).toBe('rgb(230, 189, 90)');
  expect(await styleOf('[part~=start]', 'minHeight')).toBe('52px');
  expect(await styleOf('[part~=board] path', 'fill')).toBe('rgb(239, 230, 208)');

  await game.evaluate((element) => (element.pace = 'off'));
  await button(game, 'Start').click();
  await keepThrowing(game);
  await button(page, 'العربية').click();
  await playUntil([game], async () => {
    await game.locator('[type=checkbox]').evaluateAll(([box]) => box?.checked === false && box.click());
    return button(game, 'اللعب من جديد').isVisible();
  });
  const { id } = await game.evaluate(({ table }) => table.game);
  await replay.locator(`taba-game[game="${id}"] [dir=rtl] .game[data-seq="20"]`).waitFor();
});
