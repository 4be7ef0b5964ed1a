import { launchBrowser, launchFirefox, LOOPBACK, PHONE, startSite, strictPage } from '../support/browser';
import { plain } from '../support/games';
import {
  button,
  field,
  gameOn,
  keepThrowing,
  playerOn,
  playUntil,
  seqOn,
  textOf,
  untilSeq,
  untilStatus,
  useDevices,
} from '../support/play-page';
import { taba } from '../support/process';
import { startNginx } from '../support/proxies';
import { startServer } from '../support/server';
import { until } from '../support/waiting';

const HTML_NAME = '<img src=x onerror=alert(1)><b>Badr</b>';
const HOUNDS_FOR_ONE = ['Hounds and Jackals', 'Beads', '1'];
const SHORT_HYENA = ['Hyena', 'Track length', '20'];

let server;
beforeAll(async () => (server = await startServer()));

/** Two people meet by link and play to the end, with a spectator; then the replay and a rematch. */
async function playByLink(
  visit,
  url,
  [name, option, value],
  { midway = async (_pages) => {}, second = {} } = {},
) {
  const amira = await visit(`${url}/play`);
  await amira
    .getByRole('radio', { name: new RegExp(`^${name}`) })
    .first()
    .check();
  await amira.getByLabel('A friend, by link').check();
  await amira.getByLabel('Your name').fill('Amira');
  await field(amira, option).selectOption(value);
  await field(amira, 'Colour').selectOption('Green');
  await button(amira, 'Start the game').click();

  const badr = await visit(await amira.getByLabel('Invite link').inputValue(), second);
  await badr.getByLabel('Your name').fill(HTML_NAME);
  await button(badr, 'Take a seat').click();
  const spectator = await visit(await amira.getByLabel('Link for spectators').inputValue());
  const [api, game] = [await playerOn(amira), gameOn(amira)];
  await keepThrowing(amira);
  await until(async () => (await seqOn(badr)) > 2);
  await midway([amira, badr]);
  await amira.reload();
  await keepThrowing(badr);
  await playUntil([amira, badr], () => amira.locator('main[data-status=finished]').isVisible());

  const end = await api.game(game);
  expect(end).toMatchObject({
    result: { reason: 'completed' },
    seats: [{ color: 'green' }, { player: { name: HTML_NAME } }],
  });
  for (const page of [amira, badr, spectator]) {
    await page.locator('.dice-check.passed').waitFor();
    await page.locator('.graph').waitFor();
    expect(await seqOn(page)).toBe(end.seq);
    expect((await page.locator('.seats bdi').allInnerTexts()).map(plain)).toEqual(['Amira', HTML_NAME]);
    expect(await page.locator('main img, main b').count()).toBe(0);
  }
  expect(await textOf([amira, badr][end.winner], '.headline')).toBe('You have won!');

  await button(spectator, 'Previous').click();
  await untilSeq(spectator, end.seq - 1);
  await button(badr, 'Rematch').click();
  await button(amira, 'Join the rematch').click();
  for (const page of [amira, badr]) await untilStatus(page, 'active');
  expect(gameOn(amira)).toEqual(gameOn(badr));
  return { badr, spectator };
}

describe('in Chromium', () => {
  const visit = useDevices(launchBrowser);

  it('two people play by link, one on a phone that goes offline, and the record verifies', async () => {
    const midway = async ([, badr]) => {
      await badr.context().setOffline(true);
      await badr.getByText('Reconnecting to the game').waitFor();
      await badr.context().setOffline(false);
    };
    const { badr, spectator } = await playByLink(visit, server.url, SHORT_HYENA, { midway, second: PHONE });

    expect(await badr.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    const [download] = await Promise.all([
      spectator.waitForEvent('download'),
      spectator.getByText('Download the record').click(),
    ]);
    expect((await taba(['verify', await download.path()])).status).toBe(0);
  });

  it('they play through nginx on two instances, of which one is killed', async () => {
    const doomed = await startServer({ database: server.database });
    const { url } = await startNginx([doomed, server].map((each) => new URL(each.url).port));
    await playByLink(visit, url, HOUNDS_FOR_ONE, { midway: () => doomed.stop('SIGKILL') });
  });
});

describe('in Firefox', () => {
  const visit = useDevices(launchFirefox, {});

  it.each([HOUNDS_FOR_ONE, SHORT_HYENA])('two people play %s by link', async (...choices) => {
    await playByLink(visit, server.url, choices);
  });

  it("the element has its styles, and plays, under another site's strict policy", async () => {
    const html = '<taba-game ruleset="hyena" options=\'{"firstSeat":0}\'></taba-game>';
    const page = await visit(strictPage(await startSite(), server, html), { within: LOOPBACK });
    await button(page, 'Start').click();
    await button(page, 'Throw').click();
    await page.locator('.recent', { hasText: /Guest throws \d/ }).waitFor();
    expect((await button(page, 'Throw').boundingBox()).height).toBe(56);
  });
});
