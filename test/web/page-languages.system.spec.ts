import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../support/database';
import { ban, operatorOf, WITH_OPERATOR } from '../support/operator';
import {
  axeFindings,
  button,
  field,
  fillScreens,
  LONG_NAME,
  openScreen,
  overflowing,
  textOf,
  useDevices,
} from '../support/play-page';
import { startServer } from '../support/server';

const NARROW = { width: 320, height: 720 };

const visit = useDevices();
let server, home, me, screens;

beforeAll(async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'de.json'), JSON.stringify({ 'page.home.title': 'Zwei alte Laufspiele' }));
  server = await startServer({ env: { ...WITH_OPERATOR, LANGUAGES_DIR: folder } });
  home = `${server.url}/play/`;
  ({ me, screens } = await fillScreens(server));
});

const langAndDir = (page) => page.locator('html').evaluate(({ lang, dir }) => `${lang} ${dir}`);
const boxOf = (page, selector) => page.locator(selector).first().boundingBox();

it("the page opens in the browser's language, offers the others, and remembers the choice", async () => {
  const page = await visit(home, { locale: 'fr-CA' });
  await field(page, 'Robot').selectOption('Robot expert');
  expect([await langAndDir(page), await textOf(page, '.games strong >> nth=1')]).toEqual([
    'fr ltr',
    'Jeu de la hyène',
  ]);
  expect(await field(page, 'Langue').locator('option').allInnerTexts()).toEqual(
    expect.arrayContaining(['English', 'Français', 'العربية', 'Deutsch']),
  );

  await field(page, 'Langue').selectOption('العربية');
  expect(await field(page, 'الروبوت').inputValue()).toBe('expert');
  await page.reload();
  await button(page, 'بدء المباراة').waitFor();
  expect(await langAndDir(page)).toBe('ar rtl');
  expect((await boxOf(page, '.brand')).x).toBeGreaterThan((await boxOf(page, 'header nav')).x);
  const [card, radio] = [await boxOf(page, '.games .card'), await boxOf(page, '.games .card input')];
  expect(radio.x - card.x).toBeLessThan(card.width / 2);
});

it.each([
  [
    'de-AT',
    "the operator's own language, and English where that has no message",
    'de',
    'Zwei alte Laufspiele',
  ],
  ['ja', 'English', 'en', 'Two ancient race games'],
])('a browser in %s gets %s', async (locale, _what, id, heading) => {
  const page = await visit(home, { locale });
  await button(page, 'Start the game').waitFor();
  expect([await langAndDir(page), await textOf(page, 'h1')]).toEqual([`${id} ltr`, heading]);
});

it('dates and problems are in the language of the page, for a banned player too', async () => {
  const page = await visit(home, { as: me, locale: 'fr' });
  expect(await textOf(page, '.my-games')).toMatch(/\d+ \p{Ll}+\.? 20\d\d/u);
  await page.goto(`${home}#/player/42`);
  expect(await textOf(page, '[role=alert] p')).toMatch(/^Ce lien ne mène à rien/);

  const banned = await server.api.newPlayer();
  await ban(operatorOf(server), banned);
  const other = await visit(home, { as: banned, locale: 'fr' });
  await other.getByText('Votre joueur est banni de ce serveur.').first().waitFor();
});

it('a page whose server is away when it loads says so, and opens when the server is back', async () => {
  const page = await visit(`${server.url}/play/style.css`, { locale: 'fr' });
  await page.route(/\/(v1|health)\//, (route) => route.abort());
  await page.goto(home);
  expect(await textOf(page, '[role=alert]')).toMatch(/^Le serveur ne répond pas/);
  await page.unroute(/\/(v1|health)\//);
  await button(page, 'Commencer la partie').waitFor();
  expect(await page.getByRole('alert').count()).toBe(0);
});

it.each(['en', 'fr', 'ar'])(
  'every screen in %s fits 320 px, and has no message missing and nothing for axe to find',
  async (locale) => {
    const page = await visit(home, { as: me, locale, viewport: NARROW });
    const found = [];
    for (const [name, screen] of Object.entries(screens)) {
      await openScreen(page, screen);
      const text = (await page.locator('header nav, main').allInnerTexts()).join(' ');
      const keys = text.match(/\b(page|element|table|name)\.[a-z][\w.-]+/g) ?? [];
      const english = locale === 'ar' ? (text.match(/\b[a-z]{3,}\b/g) ?? []) : [];
      const faults = [keys, english, await overflowing(page), await axeFindings(page)];
      found.push(...faults.flat().map((fault) => `${name}: ${fault}`));
    }
    expect(found).toEqual([]);
  },
);

it("a long name leaves the leaderboard's columns in line, and a link to the page gives it the focus", async () => {
  const page = await visit(home, { as: me, viewport: NARROW });
  await openScreen(page, screens.leaders);
  await page.locator('h1:focus').waitFor();
  expect(await textOf(page, '.leaders li:last-child a')).toBe(LONG_NAME);
  const [first, second] = await page
    .locator('.leaders li')
    .evaluateAll((rows) =>
      rows.map(({ children }) => [...children].map((cell) => [cell.offsetLeft, cell.offsetWidth])),
    );
  expect(second).toEqual(first);
  const rating = await boxOf(page, '.leaders li:last-child span:last-child');
  expect(rating.height).toBeLessThan(50);
});
