import { readFileSync } from 'node:fs';
import { codeOf, ONWARD } from '../support/api';
import { launchBrowser, newDevice } from '../support/browser';
import { serverDatabase } from '../support/database';
import { tap } from '../support/events';
import { readText } from '../support/working-copy';
import { startNginx } from '../support/proxies';
import { startServer } from '../support/server';
import { together, until } from '../support/waiting';

let server;
const portOf = ({ url }) => new URL(url).port;

beforeAll(async () => {
  server = await startServer({ env: { TRUST_PROXY: '1' } });
});

it('deploy/nginx.conf takes a large cookie, and words its own refusals as problems', async () => {
  const { url } = await startNginx([portOf(server)]);
  const answer = async (path, headers?) => {
    const response = await fetch(url + path, { headers });
    return {
      status: response.status,
      type: response.headers.get('content-type'),
      body: await response.json(),
    };
  };
  expect((await answer('/v1/games', { Cookie: `a=${'x'.repeat(9000)}` })).status).toBe(200);
  const refusals = [
    await answer('/v1/games/%zz'),
    await answer('/v1/games', { Cookie: `a=${'x'.repeat(20_000)}` }),
    await answer(`/v1/games?${'x'.repeat(20_000)}`),
  ];
  expect(refusals.map(codeOf)).toEqual(['400 malformed-request', '413 too-large', '413 too-large']);
  for (const { type } of refusals) expect(type).toBe('application/problem+json');
});

it('deploy/nginx.conf keeps a picture link out of its log', async () => {
  const { url, accessLog } = await startNginx([portOf(server)]);
  const game = await (await server.api.newPlayer()).createGame();
  const { body: link } = await server.api.post(`/v1/games/${game.id}/picture-links`);
  expect((await fetch(url + link.svg)).status).toBe(200);
  await until(() => readFileSync(accessLog, 'utf8').includes('/v1/picture-links/'));
  expect(readFileSync(accessLog, 'utf8')).not.toContain(link.id);
});

it('deploy/nginx.conf sends all of a game to one instance, and to another when that one dies', async () => {
  const database = await serverDatabase();
  const instances = await together(2, () => startServer({ database }));
  const nginx = await startNginx(instances.map(portOf));
  const amira = (await instances[0].api.newPlayer()).at(nginx);
  const games = await together(24, () => amira.createGame({ seats: ['me', 'me'] }));
  const playAndWatch = async (game) => {
    const stream = await tap(`${nginx.url}/v1/games/${game.id}/events?after=${(await amira.game(game)).seq}`);
    await amira.move(game, ONWARD);
    await until(() => stream.text.includes('"moves"'));
    stream.close();
  };
  const linesOf = ({ id }) =>
    readFileSync(nginx.accessLog, 'utf8')
      .split('\n')
      .filter((line) => line.includes(id));
  const portsOf = (game) => [...new Set(linesOf(game).map((line) => line.split(':').at(-1)))].join();

  await Promise.all(games.map(playAndWatch));
  await until(() => games.every((game) => linesOf(game).some((line) => line.includes('/events'))));
  expect(new Set(games.map(portsOf))).toEqual(new Set(instances.map(portOf)));

  const orphans = games.filter((game) => portsOf(game) === portOf(instances[0]));
  await instances[0].stop('SIGKILL');
  await Promise.all(orphans.map(playAndWatch));
  await until(() => orphans.every((game) => portsOf(game) === instances.map(portOf).join()));
});

it.each([
  ['1', [201, 429, 429]],
  ['2', [201, 201, 429]],
])('deploy/nginx.conf with TRUST_PROXY=%s believes that many addresses', async (count, statuses) => {
  // This allows one new player a minute for each address.
  const behind = await startServer({ env: { TRUST_PROXY: count, RATE_LIMIT_PER_MINUTE: '40' } });
  const api = behind.api.at(await startNginx([portOf(behind)]));
  const signUp = async (addresses) =>
    (await api.post('/v1/players', { name: 'Amira' }, { 'X-Forwarded-For': addresses })).status;
  expect([
    await signUp('192.0.2.1'),
    await signUp('192.0.2.2'),
    await signUp('192.0.2.3, 192.0.2.1'),
  ]).toEqual(statuses);
});

describe("behind a host's balancer", () => {
  let hosted;

  beforeAll(async () => {
    // This allows one new player a minute for each address.
    hosted = await startServer({
      env: { TRUST_PROXY: '2', KEEP_ALIVE_SECONDS: '620', RATE_LIMIT_PER_MINUTE: '40' },
    });
  });

  it('keeps a connection for KEEP_ALIVE_SECONDS', async () => {
    const keptFor = async ({ api }) => (await api.get('/health/live')).headers['keep-alive'];
    expect([await keptFor(server), await keptFor(hosted)]).toEqual(['timeout=75', 'timeout=620']);
  });

  it('that adds its own address, TRUST_PROXY=2 tells clients apart, and believes nothing that they add', async () => {
    const signUp = async (addresses) =>
      (
        await hosted.api.post(
          '/v1/players',
          { name: 'Amira' },
          { 'X-Forwarded-For': `${addresses}, 203.0.113.9` },
        )
      ).status;
    expect([
      await signUp('192.0.2.1'),
      await signUp('192.0.2.2'),
      await signUp('192.0.2.3, 192.0.2.1'),
    ]).toEqual([201, 201, 429]);
  });
});

describe('under /taba/, set up as the hosting page says', () => {
  let base, browser;

  beforeAll(async () => {
    const changes = [...readText('docs/operations.md').matchAll(/^- +(.+)\n\+ +(.+)$/gm)];
    const { url } = await startNginx([portOf(server)], (configuration) =>
      changes.reduce((text, [, before, after]) => text.replace(before, () => after), configuration),
    );
    base = `${url}/taba`;
    browser = await launchBrowser();
  });

  it('Location leads to the new game, and metrics stay private', async () => {
    const amira = (await server.api.newPlayer()).at({ url: base });
    const { headers, body } = await amira.post('/v1/games', { ruleset: 'hyena' });
    expect(headers.location).toBe(`/taba/v1/games/${body.id}`);
    expect((await fetch(`${base}/metrics`)).status).toBe(403);
  });

  it('the root leads to the docs, where "Try it out" works', async () => {
    const page = await newDevice(browser, base);
    await page.goto(`${base}/`);
    const block = page.locator('.opblock[id$="-createPlayer"]');
    await block.locator('.opblock-summary-control').click();
    await block.getByRole('button', { name: 'Try it out' }).click();
    const answered = page.waitForResponse(`${base}/v1/players`);
    await block.getByRole('button', { name: 'Execute' }).click();
    expect([(await answered).status(), page.faults]).toEqual([201, []]);
  });

  it.each(['/play', '/play/'])('%s follows a game', async (path) => {
    const amira = await server.api.newPlayer('Amira');
    const game = await amira.createGame({ seats: ['me', 'me'] });
    const page = await newDevice(browser, base);
    await page.goto(`${base}${path}#/game/${game.id}`);
    await page.getByText('Amira').first().waitFor();
    await amira.patch('/v1/players/me', { name: 'Nadia' });
    await amira.move(game, ONWARD);
    await page.getByText('Nadia').first().waitFor();
    expect(page.faults).toEqual([]);
  });
});
