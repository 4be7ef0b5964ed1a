import { HOUNDS, playRound, RESIGN, THROW } from '../support/api';
import { beat, newBot, seek } from '../support/games';
import { operatorOf, WITH_OPERATOR } from '../support/operator';
import {
  button,
  field,
  gameOn,
  linkTo,
  playerOn,
  pressAndConfirm,
  textOf,
  untilStatus,
  useDevices,
} from '../support/play-page';
import { startServer } from '../support/server';
import { together, until } from '../support/waiting';

const visit = useDevices();
let server, home, amira, badr;

beforeAll(async () => {
  server = await startServer({ env: WITH_OPERATOR });
  home = `${server.url}/play/`;
});
beforeEach(async () => {
  [amira, badr] = [await server.api.newPlayer(), await server.api.newPlayer('Badr')];
});

it('a rated match says so, and its change shows at the table, in the profile and on the leaderboard', async () => {
  const pages = [await visit(home), await visit(home)];
  for (const [index, page] of pages.entries()) {
    await page.getByLabel('Your name').fill(`Seeker ${index}`);
    await page.getByLabel('Anyone who is looking').check();
    await field(page, 'Rated').selectOption('Yes');
    await button(page, 'Find a game').click();
    await page.locator('main.table').waitFor();
  }
  const [page] = pages;
  await page.getByRole('timer').waitFor();
  expect(await textOf(page, '.terms')).toBe(
    'Rated. 1 minute for each move; when time runs out, that seat is out.',
  );

  const players = await Promise.all(pages.map(playerOn));
  const { game } = await players[1].move(
    await playRound(players, await players[0].game(gameOn(page))),
    RESIGN,
  );
  const { points } = game.ratingChanges[0].after;
  const change = `${points} (+${points - 1000})`;
  expect(await textOf(page, '.seats li:first-child .rating')).toBe(`Rating ${change}`);
  await page.getByRole('link', { name: 'Me', exact: true }).click();
  expect(await textOf(page, '.lines:not(.devices) li')).toContain(change);
  await page.getByRole('link', { name: 'Ratings' }).click();
  expect(await textOf(page, '.leaders li[aria-current=true]')).toMatch(
    new RegExp(`^1.\\s+Seeker 0\\s+${points}`),
  );
});

it('a match that is found while I look elsewhere is announced', async () => {
  const game = await seek(amira);
  const page = await visit(`${home}#/leaders`, { as: amira });
  await seek(badr);
  const link = page.getByRole('link', { name: 'Your clock is running in another game' });
  const [banner, header] = [await link.boundingBox(), await page.locator('header').boundingBox()];
  expect(banner.y).toBeGreaterThanOrEqual(header.height);
  await button(page, 'Close').click();
  await link.waitFor({ state: 'detached' });
  await page.reload();
  await link.click();
  await page.locator(`main[data-game="${game.id}"]`).waitFor();
  expect(await page.getByRole('status').count()).toBe(0);
});

it('the home page lists all my games first, and the title says that it is my turn', async () => {
  await together(55, () => amira.createGame({ seats: ['me', 'me'] }));
  const page = await visit(home, { as: amira });
  await until(async () => (await page.title()) === '(55) Your turn · Taba');
  expect([await page.locator('.my-games li').count(), await textOf(page, 'main h2 >> nth=0')]).toEqual([
    55,
    'Your games',
  ]);
});

it('my games are in the order of the inbox, each with its last move and time left, and past ones come apart', async () => {
  const create = (more) => amira.createGame({ seats: ['me', 'me'], options: { firstSeat: 0 }, ...more });
  const soon = await create({ clock: { turnSeconds: 900 }, metadata: { 'name.0': 'Dalia' } });
  const { game: thrown } = await amira.move(soon, THROW);
  if (thrown.turn.seat === 0) await amira.move(soon, thrown.legalMoves[0]);
  await create({ clock: { turnSeconds: 86_400, reserveSeconds: 14 * 86_400 } });
  await badr.createGame({
    seats: ['me', `player:${amira.id}`],
    clock: { turnSeconds: 5, reserveSeconds: 120 },
  });
  await together(13, async () => amira.move(await create(), { type: 'abort' }));

  const page = await visit(home, { as: amira });
  const card = (index) => textOf(page, `.my-games li >> nth=${index}`);
  expect(await card(0)).toMatch(/Time left: 1\d:\d\d/);
  expect(await textOf(page, '.last-move')).toMatch(/^Dalia /);
  expect(await card(1)).toContain('Time left: 15 days');
  expect(await card(2)).toMatch(/Badr invites you[^]*5 seconds for each move.*reserve: 2 minutes/);
  const shown = await card(0);
  await until(async () => (await card(0)) !== shown);

  const past = page.locator('.ended-games li');
  expect(await past.count()).toBe(12);
  await page.locator('.ended-games + button').click();
  await past.nth(12).waitFor();
  expect(await page.locator('.ended-games + button').count()).toBe(0);
});

it('a seek takes a named clock, and a slow one waits a week for a player who has left', async () => {
  const page = await visit(home, { as: amira });
  await page.getByLabel('Anyone who is looking').check();
  await field(page, 'Clock').selectOption('Blitz');
  await page.getByText('Keep this page open while you wait').waitFor();
  await field(page, 'Clock').selectOption('1 day a move');
  await page.getByText('You may close this page').waitFor();
  await button(page, 'Find a game').click();
  await untilStatus(page, 'waiting');
  expect(await textOf(page, '.terms')).toMatch(/1 day for each move.*reserve: 3 days for the whole game/);
  expect(await button(page, 'Give a seat to a bot').count()).toBe(0);
  const { id, ruleset, clock, createdAt, expiresAt } = await amira.game(gameOn(page));
  await page.close();
  expect(Date.parse(expiresAt) - Date.parse(createdAt)).toBe(7 * 86_400_000);
  expect(await seek(badr, { ruleset, clock })).toMatchObject({ id, status: 'active' });
});

it('the creator of a waiting game, and nobody else, gives a seat to a bot', async () => {
  const game = await badr.join(await amira.createGame({ seats: ['me', 'open', 'open'] }));
  const page = await visit(linkTo(server, game), { as: badr });
  await button(page, 'Leave the table').waitFor();
  expect(await button(page, 'Give a seat to a bot').count()).toBe(0);
  await button(await visit(linkTo(server, game), { as: amira }), 'Give a seat to a bot').click();
  await untilStatus(page, 'active');
  expect((await amira.game(game)).seats[2].bot).toBe('casual');
});

it('an invitation arrives by itself, says who asks, and is declined or accepted', async () => {
  const page = await visit(home, { as: amira });
  const invite = () => badr.createGame({ seats: ['me', `player:${amira.id}`] });
  const declined = await invite();
  expect(await textOf(page, '.my-games')).toContain('Badr invites you');
  await pressAndConfirm(page, button(page, 'Decline'));
  await page.locator('.my-games').waitFor({ state: 'detached' });
  expect((await badr.game(declined)).status).toBe('aborted');

  await invite();
  await button(page, 'Accept').click();
  await untilStatus(page, 'active');
});

it("an open game is joined from the home page, but not by its spectators' link", async () => {
  const game = await badr.createGame();
  const host = await visit(linkTo(server, game), { as: badr });
  const spectator = await visit(await host.getByLabel('Link for spectators').inputValue());
  await untilStatus(spectator, 'waiting');
  expect(await button(spectator, 'Take a seat').count()).toBe(0);

  const guest = await visit(home);
  await guest.locator(`.open-games a[href$="${game.id}"]`).click();
  await button(guest, 'Take a seat').click();
  await untilStatus(spectator, 'active');
});

it('"Join the rematch" goes when the offer is withdrawn', async () => {
  const game = await badr.join(await amira.createGame());
  await badr.move(game, RESIGN);
  const page = await visit(linkTo(server, game), { as: amira });
  const { body: offer } = await badr.post(`/v1/games/${game.id}/rematch`);
  await button(page, 'Join the rematch').waitFor();
  await badr.delete(`/v1/games/${offer.id}/players/me`);
  await button(page, 'Rematch').waitFor();
  expect(await button(page, 'Join the rematch').count()).toBe(0);
});

it('"Keep throwing" goes on after the page is closed', async () => {
  const game = await badr.join(await amira.createGame({ options: { firstSeat: 0 } }));
  const page = await visit(linkTo(server, game), { as: amira });
  await page.getByLabel('Keep throwing').check();
  await until(async () => (await badr.game(game)).turn.seat === 1);
  await page.close();
  expect((await badr.move(game, { type: 'throw' })).moves).toContainEqual(
    expect.objectContaining({ seat: 0, auto: true }),
  );
});

it('where sign-up is closed, the page says so and offers no game', async () => {
  const { url } = await startServer({
    env: { SIGNUP: 'closed', ANONYMOUS_ACCESS: 'false', ADMIN_KEYS: 'k'.repeat(32) },
  });
  const page = await visit(`${url}/play`);
  await page.getByText('Sign-up is closed').waitFor();
  expect(await page.locator('button, [role=alert]').count()).toBe(0);
});

it('a waiting game says who is invited and until when, and an aborted one says why', async () => {
  const game = await amira.createGame({ seats: ['me', `player:${badr.id}`], expiresInSeconds: 7 * 86_400 });
  const page = await visit(linkTo(server, game), { as: amira, locale: 'en-US', timezoneId: 'UTC' });
  const day = new Date(game.expiresAt).toLocaleDateString('en', { dateStyle: 'medium', timeZone: 'UTC' });
  expect(await textOf(page, '.expiry')).toContain(`Waits for players until ${day}`);
  expect(await textOf(page, '.seats li:last-child bdi')).toBe('Badr, invited');
  await badr.join(game);
  await operatorOf(server).post(`/v1/admin/games/${game.id}/abort`);
  expect(await textOf(page, '.cause')).toBe('The people who run this server stopped it.');
});

it('the leaderboard marks bots and says where I stand, and a profile gives my score against its owner', async () => {
  const operator = operatorOf(server);
  const bot = await newBot(server.api, 'Expert bot');
  await beat(operator, bot, amira);
  for (const winner of [badr, ...(await together(2, () => server.api.newPlayer()))])
    await beat(operator, winner, amira);
  await operator
    .createGame({ autoJoin: true, seats: [amira, bot].map(({ id }) => `player:${id}`) })
    .then((game) => bot.move(game, RESIGN));

  const page = await visit(`${home}#/leaders`, { as: amira });
  const leaders = await amira.all(`/v1/rulesets/${HOUNDS}/leaderboard`);
  expect(await textOf(page, '.around [aria-current=true]')).toMatch(
    new RegExp(`^${leaders.length}\\.\\s+Amira`),
  );
  await page.getByRole('link', { name: /\[BOT] .Expert bot/ }).click();
  expect(await textOf(page, '.versus')).toBe(
    'Your 2 games together: you were ahead in 1, behind in 1, and level in 0.',
  );
});

it('the form offers a quicker game and folds the other house rules away, and whoever may join sees them', async () => {
  const host = await visit(home, { as: amira });
  await host.locator('.games label.card', { hasText: 'Hounds and Jackals' }).click();
  await host.getByLabel('Whoever joins').check();
  await field(host, 'Bear off on any throw').selectOption('On');
  await host.getByText('It makes a game much shorter').waitFor();
  expect(await field(host, 'Bridges').isVisible()).toBe(false);
  await host.getByText('House rules').click();
  await field(host, 'Bridges').selectOption('Off');
  await button(host, 'Start the game').click();
  await untilStatus(host, 'waiting');
  const { id, options } = await amira.game(gameOn(host));
  expect(options).toEqual({ beads: 5, firstSeat: null, bearOffOnAny: true, bridges: false });

  const guest = await visit(home);
  const card = guest.locator(`.open-games a[href$="${id}"]`);
  expect(await card.innerText()).toMatch(/Bear off on any throw: On\s+Bridges: Off/);
  await card.click();
  expect(await textOf(guest, '.house-rules')).toMatch(
    /^House rules\s+Bear off on any throw: On\s+Bridges: Off$/,
  );
  expect(await guest.locator('.board .bridge').count()).toBe(0);
});

it('Ratings opens on the game that I play, and the hunt shows what it will be', async () => {
  await badr.move(await badr.join(await amira.createGame({ ruleset: 'hyena' })), RESIGN);
  const page = await visit(`${home}#/leaders`, { as: amira });
  expect(await textOf(page, 'main nav [aria-current=true]')).toBe('Hyena');

  await page.getByRole('link', { name: 'Games' }).click();
  await page
    .getByRole('radio', { name: /^Hyena/ })
    .first()
    .check();
  await page.getByText('Whether the winner goes on to hunt').waitFor();
  await until(async () => (await field(page, 'Hunt').inputValue()) === 'false');
  await field(page, 'Seats').selectOption('3');
  await until(async () => (await field(page, 'Hunt').inputValue()) === 'true');
});
