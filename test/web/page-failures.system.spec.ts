import { bodyOf, RESIGN, THROW } from '../support/api';
import {
  button,
  gameOn,
  goTo,
  linkTo,
  pressAndConfirm,
  seqOn,
  textOf,
  untilArmed,
  untilSeq,
  untilStatus,
  useDevices,
} from '../support/play-page';
import { seek } from '../support/games';
import { startServer } from '../support/server';
import { tcpProxy } from '../support/proxies';
import { range, sleep, until } from '../support/waiting';

const visit = useDevices();
let server, amira;

beforeAll(async () => {
  server = await startServer();
  amira = await server.api.newPlayer();
});

const newGame = () => amira.createGame({ seats: ['me', 'me'], options: { firstSeat: 0 } });
const open = (game, at = server) => visit(linkTo(at, game), { as: amira });

/** Makes a route fail, until the function that it returns is called. */
async function failing(page, pattern, status = 500, code = 'internal') {
  await page.route(pattern, (route) =>
    route.fulfill({ status, json: { code, status, detail: 'For developers.' } }),
  );
  return () => page.unroute(pattern);
}

describe('the connection', () => {
  it('that goes silent is warned of, and the page catches up and plays on', async () => {
    const [proxy, game] = [await tcpProxy(server.url), await newGame()];
    const page = await open(game, proxy);
    await untilSeq(page, (await amira.move(game, THROW)).game.seq);

    proxy.isSilent = true;
    const missed = await amira.move(game, THROW);
    await page.getByText('Reconnecting to the game').waitFor();
    // Once, and not over the board.
    const [notice, board] = [
      await page.getByRole('alert').boundingBox(),
      await page.locator('.board').boundingBox(),
    ];
    expect(notice.x).toBeGreaterThan(board.x + board.width);
    proxy.isSilent = false;
    await untilSeq(page, missed.game.seq);
    await button(page, 'Throw').click();
    await until(async () => (await seqOn(page)) > missed.game.seq);
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  it('is not used up by seven game tabs over HTTP/1.1, and the oldest still follows its game', async () => {
    const games = await Promise.all(range(7).map(newGame));
    const first = await open(games[0]);
    let last;
    for (const game of games.slice(1)) {
      await (last = await first.context().newPage()).goto(linkTo(server, game));
      await untilArmed(last);
    }
    await button(last, 'Throw').click();
    await until(async () => (await seqOn(last)) > games[6].seq);
    await untilSeq(first, (await amira.move(games[0], THROW)).game.seq);
    expect(await last.getByRole('alert').count()).toBe(0);
  });

  it('is given back to a tab when the later ones close', async () => {
    const game = await newGame();
    const first = await open(game);
    await untilArmed(first);
    const streams = new Set();
    first.on('request', (request) => request.url().includes('/events') && streams.add(request));
    const later = [];
    while (later.length < 3) {
      later.push(await first.context().newPage());
      await later.at(-1).goto(linkTo(server, game));
      await untilArmed(later.at(-1));
    }
    expect(streams.size).toBe(0);
    await later[0].goto('about:blank');
    await until(() => streams.size > 0);
  });

  it('that loses an answer makes no second throw', async () => {
    const game = await newGame();
    const page = await open(game);
    let attempts = 0;
    await page.route('**/moves?*', async (route) => {
      const response = await route.fetch();
      await (++attempts === 1 ? route.abort() : route.fulfill({ response }));
    });
    await untilArmed(page);
    await button(page, 'Throw').evaluate((thrower) => [thrower.click(), thrower.click()]);
    await until(() => attempts === 2);
    await untilArmed(page);
    expect((await amira.log(game)).filter(({ type }) => type === 'throw')).toMatchObject([
      { nonce: expect.any(String) },
    ]);
  });

  it('is not called lost while the server is only slow, as when it builds a solver table', async () => {
    const game = await newGame();
    await amira.move(game, THROW);
    const page = await open(game);
    await untilArmed(page);
    await page.evaluate(() => {
      window.alerts = [];
      const trees = [document, document.querySelector('taba-game').shadowRoot];
      const look = () =>
        window.alerts.push(...trees.flatMap((tree) => [...tree.querySelectorAll('[role=alert]')]));
      for (const tree of trees) new MutationObserver(look).observe(tree, { subtree: true, childList: true });
    });
    // The first request for the review gets no answer before its timeout.
    let attempts = 0;
    await page.route('**/review', (route) => ++attempts > 1 && route.continue());
    await amira.move(game, RESIGN);
    await page.locator('.graph').waitFor();
    expect([attempts, await page.evaluate(() => window.alerts.length)]).toEqual([2, 0]);
  });

  it('that is down leaves the home page saying so, until it is back', async () => {
    const page = await open(await newGame());
    await untilArmed(page);
    await page.route(/\/(v1|health)\//, (route) => route.abort());
    await page.getByRole('link', { name: 'Games' }).click();
    await page.getByText('Connection lost').waitFor();
    expect(await button(page, 'Try again').count()).toBe(1);
    await page.unroute(/\/(v1|health)\//);
    await button(page, 'Start the game').waitFor();
  });
});

describe('a failure is shown, with a way to try again', () => {
  it('when leaving the table', async () => {
    const game = await amira.createGame();
    const page = await open(game);
    const mend = await failing(page, '**/moves');
    await pressAndConfirm(page, button(page, 'Leave the table'));
    expect(await textOf(page, '[role=alert]')).toContain('The server had a fault');
    expect(page.url()).toContain(game.id);
    await mend();
    await button(page, 'Try again').click();
    await button(page, 'Start the game').waitFor();
  });

  it('when the frames cannot be read, and no board is drawn in their place', async () => {
    const page = await visit(`${server.url}/play/`, { as: amira });
    const mend = await failing(page, '**/frames?*');
    await page.goto(linkTo(server, await newGame()));
    expect(await textOf(page, '[role=alert]')).toContain('The server had a fault.');
    expect(await page.locator('.board').count()).toBe(0);
    await mend();
    await button(page, 'Try again').click();
    await untilStatus(page, 'active');
  });

  it('when there is no review, and the dice are checked all the same', async () => {
    const game = await newGame();
    await amira.move(game, THROW);
    const page = await open(game);
    const mend = await failing(page, '**/review');
    await amira.move(game, RESIGN);
    await page.locator('.dice-check.passed').waitFor();
    expect(await textOf(page, '[role=alert]')).toContain('There is no review.');
    await mend();
    await button(page, 'Try again').click();
    await page.locator('.graph').waitFor();
  });

  it("in players' words, for a link that is cut short and for a token that is dead", async () => {
    const page = await visit(linkTo(server, { id: '1234' }), { as: { id: amira.id, token: 'taba_dead' } });
    await page.getByText('There is no game to show here').waitFor();
    await page.getByText('has been signed out').waitFor();
    expect(await textOf(page, 'body')).not.toMatch(/UUID|Bearer/);
  });
});

describe('the page says only what is so', () => {
  let badr;
  beforeAll(async () => (badr = await server.api.newPlayer('Badr')));
  const invite = (from, to) => from.createGame({ seats: ['me', `player:${to.id}`] });
  const expectNoReplay = async (page) => expect(await page.locator('.replay, .dice-check').count()).toBe(0);

  it('of the dice of a game that was imported before its end', async () => {
    const game = await newGame();
    await amira.move(game, THROW);
    const record = await amira.read(`/v1/games/${game.id}/record`);
    const page = await open(bodyOf(await amira.post('/v1/games/import', record), 201));
    expect(await textOf(page, '.dice-check')).toMatch(/^The dice cannot be checked yet/);
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  it('of an invitation that is declined on its own page, and offers to invite again', async () => {
    const game = await invite(amira, badr);
    const [host, guest] = [await open(game), await visit(linkTo(server, game), { as: badr })];
    await pressAndConfirm(guest, button(guest, 'Decline'));
    expect(await textOf(host, '.cause')).toBe('Badr declined the invitation.');
    expect((await textOf(host, '.turn')).match(/aborted/g)).toHaveLength(1);
    await expectNoReplay(host);

    await button(host, 'Invite again').click();
    await untilStatus(host, 'waiting');
    await goTo(guest, gameOn(host));
    await button(guest, 'Take a seat').click({ trial: true });
    await guest.getByLabel('Your name').press('Enter');
    await untilStatus(host, 'active');
  });

  it('of a declined rematch, after which two new offers meet in one game, which a spectator can follow', async () => {
    const game = await badr.join(
      await amira.createGame({ seats: ['me', `player:${badr.id}`], visibility: 'private' }),
    );
    await badr.move(game, RESIGN);
    const spectator = await visit(`${server.url}/play/#/watch/${game.id}/${game.watchCode}`);
    const { body: declined } = await amira.post(`/v1/games/${game.id}/rematch`);
    await badr.delete(`/v1/games/${declined.id}/players/me`);
    const pages = [await open(declined), await visit(linkTo(server, game), { as: badr })];
    await button(pages[0], 'Rematch').click();
    await untilStatus(pages[0], 'waiting');
    await pages[1].getByRole('button', { name: /rematch/i }).click();
    await spectator.getByRole('link', { name: 'Watch the rematch' }).click();
    for (const page of [...pages, spectator]) await untilStatus(page, 'active');
    expect(gameOn(pages[1])).toEqual(gameOn(pages[0]));
  });

  it('to a blocked player, whose Rematch offers no "Try again"', async () => {
    const blocker = await server.api.newPlayer();
    const game = await blocker.join(await amira.createGame());
    await blocker.move(game, RESIGN);
    await blocker.put(`/v1/players/me/blocks/${amira.id}`);
    const page = await open(game);
    await button(page, 'Rematch').click();
    expect(await textOf(page, '[role=alert]')).toMatch(/That is not allowed here, or not any more.$/);
  });

  it('of a rematch that has ended', async () => {
    const game = await badr.join(await amira.createGame());
    await badr.move(game, RESIGN);
    const page = await open(game);
    const { body: rematch } = await badr.post(`/v1/games/${game.id}/rematch`);
    await button(page, 'Join the rematch').waitFor();
    await amira.join(rematch);
    await page.getByRole('link', { name: 'Back to the rematch' }).waitFor();
    await badr.move(rematch, RESIGN);
    await page.getByRole('link', { name: 'See how the rematch ended' }).click();
    await page.locator(`main[data-game="${rematch.id}"]`).waitFor();
  });

  it('to a device that is signed out, which loses a private game, even with its code in the address, and stops asking for it', async () => {
    const game = await amira.createGame({ seats: ['me', 'me'], visibility: 'private' });
    const device = bodyOf(await amira.post('/v1/players/me/tokens', {}), 201);
    const page = await visit(`${linkTo(server, game)}/${game.inviteCode}`, {
      as: { id: amira.id, token: device.token },
    });
    await untilArmed(page);
    await amira.delete(`/v1/players/me/tokens/${device.id}`);
    await page.getByText('There is no game to show here').waitFor();
    expect(await page.locator('.board, .log').count()).toBe(0);

    const asked = [];
    page.on('request', (request) => request.url().includes(game.id) && asked.push(request.url()));
    // Longer than the pause between polls.
    await sleep(2500);
    expect(asked).toEqual([]);
  });

  // Last, since it moves the server's clock.
  it('of a seek that was dropped, and offers to seek again', async () => {
    const seeker = await server.api.newPlayer('Chadia');
    const terms = { clock: { turnSeconds: 90, reserveSeconds: 60 }, options: { trackLength: 20 } };
    const dropped = await seek(seeker, terms);
    await server.skip(120_000);
    await seek(badr, terms);
    const page = await visit(linkTo(server, dropped), { as: seeker });
    expect(await textOf(page, '.cause')).toMatch(/^The players who were waiting for it went away/);
    await expectNoReplay(page);
    await button(page, 'Look for an opponent again').click();
    await untilStatus(page, 'active');
  });
});
