import { Api, bodyOf, codeOf } from '../support/api';
import { plain } from '../support/games';
import {
  axeFindings,
  button,
  field,
  gameOn,
  playerOn,
  pressAndConfirm,
  textOf,
  untilSettled,
  untilStatus,
  useDevices,
} from '../support/play-page';
import { startServer } from '../support/server';
import { until } from '../support/waiting';

const TOKENS = '/v1/players/me/tokens';
const MINUTE = 60_000;
const ANDROID = 'Mozilla/5.0 (Android 15; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0';

const visit = useDevices();
let server, home, amira, badr;

beforeAll(async () => {
  server = await startServer();
  home = `${server.url}/play/`;
});
beforeEach(async () => {
  [amira, badr] = [await server.api.newPlayer(), await server.api.newPlayer('Badr')];
});

const profileOf = ({ id }) => `${home}#/player/${id}`;
const nameOf = async (player) => (await player.read('/v1/players/me')).name;
const withToken = ({ token }) => new Api(server.url, token, amira.id);
const statusWith = async (token) => (await withToken(token).get('/v1/players/me')).status;
const pick = (page, name) => page.getByRole('radio', { name }).first().check();
const picked = (page, names) =>
  Promise.all(names.map((name) => field(page, name).evaluate((select) => select.selectedOptions[0].text)));
const line = (page, text) => page.getByRole('listitem').filter({ hasText: text });

describe("the server's name is the only one", () => {
  it('so a tab that was opened before I signed in does not rename me', async () => {
    const stale = await visit(home);
    await button(stale, 'Start the game').waitFor();
    const other = await stale.context().newPage();
    await other.goto(home);
    await other.getByLabel('Your name').fill('Dalia');
    await untilSettled(other);
    await other.getByLabel('Your name').press('Enter');
    await untilStatus(other, 'active');
    const me = await playerOn(other);
    await until(async () => (await stale.getByLabel('Your name').inputValue()) === 'Dalia');

    await me.patch('/v1/players/me', { name: 'Dalia B.' });
    await button(stale, 'Start the game').click();
    await untilStatus(stale, 'active');
    expect((await me.game(gameOn(stale))).seats[0].player).toMatchObject({ id: me.id, name: 'Dalia B.' });
  });

  it('so Save works after a rename elsewhere, by Enter too, and refuses a blank', async () => {
    const page = await visit(profileOf(amira), { as: amira });
    const name = page.getByLabel('Your name');
    await until(async () => (await name.inputValue()) === 'Amira');
    await amira.patch('/v1/players/me', { name: 'Renamed' });
    await button(page, 'Save').click();
    await until(async () => (await nameOf(amira)) === 'Amira');

    await name.fill('  ');
    await untilSettled(page);
    await name.press('Enter');
    expect(await textOf(page, '[role=alert]')).toBe('A name takes 1 to 50 characters that can be seen.');
    expect(await nameOf(amira)).toBe('Amira');

    await name.fill(' أميرة ');
    await untilSettled(page);
    await name.press('Enter');
    await page.getByRole('heading', { name: 'أميرة' }).waitFor();
    expect([await nameOf(amira), await name.inputValue()]).toEqual(['أميرة', 'أميرة']);
  });
});

describe('the form for a new game', () => {
  it('keeps the bot, the seats and the track through other games, and Start leaves the focus in the game', async () => {
    const page = await visit(home, { as: amira });
    const FIELDS = ['Bot', 'Seats', 'Track length', 'First seat'];
    const WISHES = ['Random bot', '3', '20 spaces', 'Seat C'];
    await pick(page, /^Hyena/);
    for (const [index, name] of FIELDS.entries()) await field(page, name).selectOption(WISHES[index]);
    await pick(page, /^Hounds/);
    expect(await picked(page, ['Bot', 'First seat'])).toEqual(['Random bot', 'Throw for it']);
    await pick(page, /Hyena \(1925\)/);
    expect(await picked(page, FIELDS)).toEqual(WISHES);
    await pick(page, /^Hyena/);

    await button(page, 'Start the game').press('Enter');
    await untilStatus(page, 'active');
    expect(await amira.game(gameOn(page))).toMatchObject({
      options: { trackLength: 20, firstSeat: 2 },
      seats: [{ bot: null }, { bot: 'random' }, { bot: 'random' }],
    });
    await until(() => page.evaluate(() => document.querySelector('main').contains(document.activeElement)));
  });

  it('takes a name for each person on one screen, and leaves mine alone', async () => {
    const page = await visit(home, { as: amira });
    await pick(page, /^Hyena/);
    await pick(page, 'On one screen');
    await field(page, 'Seats').selectOption('3');
    await page.getByLabel('Name for seat C').fill(' <b>Farid</b> ');
    await page.getByLabel('Name for seat A').fill('Dalia');
    await page.keyboard.press('Enter');
    await untilStatus(page, 'active');
    expect((await amira.game(gameOn(page))).metadata).toEqual({
      'name.0': 'Dalia',
      'name.2': '<b>Farid</b>',
    });
    expect(await textOf(page, '.seats')).toMatch(/Dalia[^]*<b>Farid<\/b>/);
    await page.getByRole('link', { name: 'Games' }).click();
    expect(await textOf(page, '.my-games')).toContain('Dalia, Amira, <b>Farid</b>');
  });
});

it('"Your games" has no table that I have left, and no name that a rival gave my seat', async () => {
  const left = await badr.join(await amira.createGame({ seats: ['me', 'open', 'open'] }));
  await amira.delete(`/v1/games/${left.id}/players/me`);
  const kept = await amira.join(await badr.createGame({ metadata: { 'name.1': 'Loser' } }));
  const page = await visit(home, { as: amira });
  await page.locator(`.my-games a[href$="${kept.id}"]`).waitFor();
  expect(await page.locator('.my-games li').count()).toBe(1);
  expect(await textOf(page, '.my-games')).toMatch(/Badr \(\w+\), Amira/);
});

it('an invitation from a profile shows on any page and in its title, until its sender is blocked', async () => {
  const invited = await visit(profileOf(badr), { as: amira });
  const asker = await visit(profileOf(amira), { as: badr });
  const invite = async () => {
    await asker.goto(profileOf(amira));
    await asker.getByRole('link', { name: 'Invite to a game' }).click();
    await button(asker, 'Send the invitation').click();
  };
  await invite();
  await untilStatus(asker, 'waiting');
  const first = gameOn(asker);
  await invited.getByRole('link', { name: /Games\s*1 invitation/ }).waitFor();
  await until(async () => plain(await invited.title()) === '(1) Invitation · Badr · Taba');

  await button(invited, 'Block').click();
  await until(async () => plain(await invited.title()) === 'Badr · Taba');
  expect((await badr.game(first)).status).toBe('aborted');
  await invite();
  expect(await textOf(asker, '[role=alert]')).toBe('You cannot invite this player now.');

  await invited.getByRole('link', { name: 'Me', exact: true }).click();
  await button(line(invited, 'Badr'), 'Unblock').click();
  await button(line(invited, 'Badr'), 'Block').waitFor();
  await button(asker, 'Send the invitation').click();
  await invited.getByRole('link', { name: 'Games' }).click();
  await pressAndConfirm(invited, button(line(invited, 'invites you'), 'Block'));
  await invited.locator('.my-games').waitFor({ state: 'detached' });
  expect(await amira.all('/v1/players/me/blocks')).toMatchObject([{ id: badr.id }]);
});

describe('devices', () => {
  it('are told apart, and one that is signed out loses a private game and stops asking for it', async () => {
    const game = await amira.createGame({ seats: ['me', 'me'], visibility: 'private' });
    const laptop = await visit(profileOf(amira), { as: amira });
    await button(laptop, 'Play on another device').click();
    const link = await laptop.getByLabel('Open this on your other device').inputValue();
    const phone = await visit(link, { userAgent: ANDROID });
    await button(phone, 'Yes, sign in').click();
    await phone.locator(`.my-games a[href$="${game.id}"]`).click();
    await untilStatus(phone, 'active');

    await pressAndConfirm(laptop, button(line(laptop, 'Firefox · Android'), 'Sign out'));
    expect(await line(laptop, 'This device').innerText()).toMatch(/^Chrome · /);
    await phone.getByText('has been signed out').waitFor();
    await phone.getByText('There is no game to show here').waitFor();
    expect(await phone.locator('.board').count()).toBe(0);
    const requests = [];
    phone.on('request', (request) => requests.push(request.url()));
    // A table without a stream polls every two seconds.
    await phone.waitForTimeout(2500);
    expect(requests).toEqual([]);

    await phone.goto(link);
    expect(await textOf(phone, 'main [role=alert]')).toContain('has been used');
  });

  it('warn before the last is signed out, and an unused link does not count as one', async () => {
    const spare = bodyOf(await amira.post(TOKENS, { label: 'Tablet' }), 201);
    const tablet = await visit(profileOf(amira), { as: withToken(spare) });
    await pressAndConfirm(tablet, button(line(tablet, 'Tablet'), 'Sign out'));
    await button(tablet, 'Start the game').waitFor();
    expect([await statusWith(spare), await tablet.getByRole('alert').count()]).toEqual([401, 0]);

    await amira.post(TOKENS, { replaceWithinSeconds: 600 });
    const page = await visit(profileOf(amira), { as: amira });
    await button(page, 'Sign out').click();
    await page.getByRole('dialog', { name: 'This is your last device' }).waitFor();
    expect(await axeFindings(page)).toEqual([]);
    await untilSettled(page);
    await page.keyboard.press('Enter');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect(await statusWith(amira)).toBe(200);

    await button(page, 'Sign out').click();
    await button(page, 'Sign out for good').click();
    await button(page, 'Start the game').waitFor();
    expect([await statusWith(amira), (await playerOn(page)).token]).toEqual([401, null]);
  });

  it('do not gain one when a link is opened on the device that made it', async () => {
    const page = await visit(profileOf(amira), { as: amira });
    await button(page, 'Play on another device').click();
    await page.goto(await page.getByLabel('Open this on your other device').inputValue());
    await button(page, 'Yes, sign in').click();
    await button(page, 'Start the game').waitFor();
    expect((await amira.all('/v1/players/me/tokens')).filter(({ replaceBy }) => !replaceBy)).toHaveLength(1);
  });

  it('lose one that signs in as someone else, after a warning if it is the last', async () => {
    const { token } = bodyOf(await badr.post(TOKENS, { replaceWithinSeconds: 600 }), 201);
    const page = await visit(`${home}#/sign-in/${token}`, { as: amira });
    expect(await textOf(page, 'main p:has-text("last device")')).toContain('lost for good');
    await button(page, 'Yes, sign in').click();
    await until(async () => (await statusWith(amira)) === 401);
    await button(page, 'Start the game').waitFor();
    expect([(await playerOn(page)).id, await page.getByRole('alert').count()]).toEqual([badr.id, 0]);
  });

  it('have labels that only their own player can change', async () => {
    const { id } = bodyOf(await amira.post(TOKENS, { label: 'Phone' }), 201);
    const relabel = (player, label) => player.patch(`${TOKENS}/${id}`, { label });
    expect(bodyOf(await relabel(amira, ' Old phone '), 200)).toMatchObject({ id, label: 'Old phone' });
    const refusals = [
      await relabel(badr, 'Mine'),
      await relabel(amira, ' '),
      await relabel(amira, undefined),
    ];
    expect(refusals.map(codeOf)).toEqual(['404 not-found', '400 validation-failed', '400 validation-failed']);
    expect((await amira.all(TOKENS)).map(({ label }) => label)).toEqual(['Old phone', null]);
  });
});

// These move the server's time on, so they come last.
describe('a sign-in link', () => {
  it('expires if it is not used, and does not sign out the device that used it', async () => {
    const laptop = await visit(profileOf(amira), { as: amira });
    const links = [];
    for (const count of [1, 2]) {
      await button(laptop, 'Play on another device').click();
      await until(async () => (await line(laptop, 'An unused sign-in link').count()) === count);
      links.push(await laptop.getByLabel('Open this on your other device').inputValue());
    }
    const phone = await visit(links[0]);
    await button(phone, 'Yes, sign in').click();
    await button(phone, 'Start the game').waitFor();
    const tablet = await visit(links[1]);
    await button(tablet, 'Yes, sign in').waitFor();

    await server.skip(11 * MINUTE);
    await button(tablet, 'Yes, sign in').click();
    expect(await textOf(tablet, 'main [role=alert]')).toContain('has expired');
    expect(await (await playerOn(phone)).all(TOKENS)).toMatchObject([
      { current: true, expiresAt: null, replaceBy: null },
      { current: false },
    ]);
  });

  it('gives no token that outlasts its maker, and none that is first used too late', async () => {
    const newLink = async (maker) => bodyOf(await maker.post(TOKENS, { replaceWithinSeconds: 60 }), 201);
    const replaced = async (token) => bodyOf(await withToken(token).post('/v1/players/me/token'), 201);
    const brief = bodyOf(await amira.post(TOKENS, { expiresInSeconds: 600 }), 201);
    const lent = await replaced(await newLink(withToken(brief)));
    const late = await replaced(await newLink(amira));
    const childOfLink = bodyOf(await withToken(await newLink(amira)).post(TOKENS), 201);
    expect(await statusWith(lent)).toBe(200);

    await server.skip(2 * MINUTE);
    expect(await Promise.all([lent, late, childOfLink].map(statusWith))).toEqual([200, 401, 401]);
    await server.skip(10 * MINUTE);
    expect(await statusWith(lent)).toBe(401);
  });
});
