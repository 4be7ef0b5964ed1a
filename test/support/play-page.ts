import { readFileSync } from 'node:fs';
import { Api, playRound, RESIGN } from './api';
import { launchBrowser, newDevice } from './browser';
import { plain } from './games';
import { until } from './waiting';

/** Runs in the page before its own script. */
function prepare(stored) {
  if (location.pathname.includes('/play') && !localStorage.getItem('taba.pace'))
    for (const [key, value] of Object.entries(stored)) if (value) localStorage.setItem(`taba.${key}`, value);
}

/** Runs in the page, and shortens the pauses that are there for the eye. */
export function hurry() {
  const wait = window.setTimeout;
  window.setTimeout = (wake, ms) => wait(wake, ms <= 650 ? ms / 20 : ms);
}

/** Runs in the page. A seek then widens by a step only when the test calls `widen()` there. */
export function holdWidening() {
  const wait = window.setTimeout;
  const held = [];
  window.setTimeout = (wake, ms) => (ms === 5000 ? -held.push(wake) : wait(wake, ms));
  window.widen = () => held.splice(0).forEach((wake) => wake());
}

/**
 * Gives the tests of a file the way to open a page on a new device, perhaps `as` a player. The page
 * may ask only for addresses that begin with `within`, which by default is its own origin.
 */
export function useDevices(launch = launchBrowser, defaults: object = { reducedMotion: 'reduce' }) {
  let browser;
  const devices = [];
  beforeAll(async () => (browser = await launch()));
  afterEach(async () => {
    const faults = devices.flatMap((page) => page.faults);
    await Promise.all(devices.splice(0).map((page) => page.context().close()));
    expect(faults).toEqual([]);
  });

  return async (
    address,
    {
      as = undefined,
      pace = 'off',
      isHurried = true,
      within = new URL(address).origin,
      before = undefined,
      ...options
    } = {},
  ) => {
    const page = await newDevice(browser, within, { ...defaults, ...options });
    devices.push(page);
    await page.context().addInitScript(prepare, { pace, token: as?.token, id: as?.id });
    if (isHurried) await page.context().addInitScript(hurry);
    await before?.(page);
    await page.goto(address);
    return page;
  };
}

export const linkTo = ({ url }, { id }) => `${url}/play/#/game/${id}`;
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const field = (page, name) => page.getByRole('combobox', { name });
export const textOf = async (page, selector) => plain(await page.locator(selector).innerText());
export const seqOn = async (page) => Number(await page.locator('main.table').getAttribute('data-seq'));
export const gameOn = (page) => ({ id: /game\/([\w-]+)/.exec(page.url())[1] });
export const playerOn = async (page) =>
  new Api(
    new URL(page.url()).origin,
    ...(await page.evaluate(() => ['token', 'id'].map((key) => localStorage.getItem(`taba.${key}`)))),
  );
export const untilStatus = (page, status) => page.locator(`main[data-status=${status}]`).waitFor();
export const untilSeq = (page, seq) => page.locator(`main[data-seq="${seq}"]`).waitFor();
export const untilArmed = (page) =>
  page.locator('.turn button.primary[aria-disabled=false]:not([data-unsettled])').first().waitFor();

/** Playwright waits for a control to settle before it clicks, but not before it presses a key. */
export const untilSettled = (page) => page.locator('[data-unsettled]').first().waitFor({ state: 'detached' });

/** Presses a button that asks first, and says yes. */
export async function pressAndConfirm(page, asker) {
  await asker.click();
  await page.locator('dialog.question button').last().click();
}

/**
 * Presses a control, and `gapMs` later whatever is then at that place. The page makes the second press itself, so that a
 * busy machine cannot stretch the gap.
 */
export async function pressTwice(page, control, gapMs) {
  await control.click({ trial: true });
  await page.evaluate((ms) => {
    const pressAgain = ({ clientX, clientY }) => {
      let target = document.elementFromPoint(clientX, clientY);
      target = target.shadowRoot?.elementFromPoint(clientX, clientY) ?? target;
      const init = { clientX, clientY, detail: 1, bubbles: true, cancelable: true, composed: true };
      target.dispatchEvent(new MouseEvent('click', init));
    };
    window.secondPress = new Promise((done) =>
      addEventListener('click', (first) => setTimeout(() => done(pressAgain(first)), ms), {
        capture: true,
        once: true,
      }),
    );
  }, gapMs);
  await control.click();
  await page.evaluate(() => window.secondPress);
}

/** Ticks "Keep throwing", as soon as it is this page's turn. */
export const keepThrowing = (page) => page.getByLabel('Keep throwing').click();

/** Takes the last option whenever there is a choice. The pages throw by themselves. */
export const playUntil = (pages, isDone) =>
  until(async () => {
    for (const page of pages)
      await page.locator('.moves button:has(b)').evaluateAll((choices) => choices.at(-1)?.click());
    return isDone();
  });

/** Opens another game in the same tab, which costs far less than a new device. */
export async function goTo(page, game) {
  await page.evaluate((id) => (location.hash = `#/game/${id}`), game.id);
  await page.locator(`main[data-game="${game.id}"]`).waitFor();
}

export const centreOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
};

/** From now on, notes all that the table shows, each time that any of it changes. Returns the way to read the notes. */
export async function watchTable(page) {
  await page.locator('.game[data-seq]').evaluate((main) => {
    const all = (selector) => [...main.querySelectorAll(selector)];
    const texts = (selector) => all(selector).map(({ textContent }) => textContent.trim());
    const look = () => ({
      seq: Number(main.dataset.seq),
      headline: texts('.headline')[0],
      told: texts('.told')[0],
      keepsThrowing: all('[type=checkbox]')[0]?.checked,
      thrown: all('.throw')[0]?.getAttribute('aria-label') ?? null,
      captions: texts('.caption'),
      fates: texts('.place'),
      inTurn: all('.seats li').findIndex((seat) => seat.getAttribute('aria-current') === 'true'),
      pieces: all('.piece')
        .map(({ dataset }) => `${dataset.seat} ${dataset.look} ${dataset.at}`)
        .sort(),
    });
    window.looks = [look()];
    new MutationObserver(() => window.looks.push(look())).observe(main, {
      subtree: true,
      attributes: true,
      childList: true,
      characterData: true,
    });
  });
  return () => page.evaluate(() => window.looks);
}

/** What `watchTable` should note of a frame, once its pieces have arrived. */
export const lookOf = ({ seq, text, lastThrow, captions, turn, pieces }) => ({
  seq,
  told: text,
  thrown: lastThrow && `Last throw: ${lastThrow.value}`,
  captions,
  inTurn: turn?.seat ?? -1,
  pieces: pieces.map(({ seat, look, space, yard }) => `${seat} ${look} ${space ?? yard}`).sort(),
});

/** Plays a game against bots to its end on the page, and holds what was drawn against every frame. */
export async function expectEveryFrameDrawn(page, player, game) {
  const looks = await watchTable(page);
  await keepThrowing(page);
  await playUntil([page], () => page.locator('main[data-status=finished]').isVisible());

  const frames = await player.all(`/v1/games/${game.id}/frames`);
  const seen = await looks();
  expect([...new Set(seen.map(({ seq }) => seq))]).toEqual(frames.slice(game.seq).map(({ seq }) => seq));
  expect(seen).toMatchObject(seen.map(({ seq }) => lookOf(frames[seq])));
  expect(
    seen.filter(({ seq, headline }) => headline.includes('Your turn') && frames[seq].turn?.seat !== 0),
  ).toEqual([]);
  // Until the game is over I am always "you", and never my own name.
  expect(seen.filter(({ seq, headline }) => !/you/i.test(headline) && frames[seq].turn?.seat === 0)).toEqual(
    [],
  );
  // A throw that the server has made for me is not asked of me.
  const isAuto = ({ seq }) => frames[seq + 1]?.entry.auto && frames[seq].turn.seat === 0;
  expect(
    new Set(seen.filter(isAuto).map(({ headline, keepsThrowing }) => `${headline} ${keepsThrowing}`)),
  ).toEqual(new Set(['The server throws for you true']));
}

const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

export const LONG_NAME = 'W'.repeat(50);

/** Gives `me` something in every list of the page. Returns each screen's address, and what shows that it has loaded. */
export async function fillScreens({ api }) {
  const [me, rival, pest] = await Promise.all(
    ['Amira', LONG_NAME, 'بدر 2'].map((name) => api.newPlayer(name)),
  );
  const seek = (player) => player.post('/v1/matchmaking', { ruleset: 'hyena', rated: true });
  await seek(me);
  await rival.move(await playRound([me, rival], (await seek(rival)).body), RESIGN);
  await me.createGame({ seats: ['me', 'bot:random'] });
  await me.createGame({ seats: ['me', 'me'], metadata: { 'name.0': 'Dalia', 'name.1': 'فريد' } });
  await rival.createGame({
    seats: ['me', `player:${me.id}`],
    clock: { turnSeconds: 86_400, onTimeout: 'auto' },
  });
  await pest.createGame();
  await me.put(`/v1/players/me/blocks/${pest.id}`);
  await me.post('/v1/players/me/tokens', { label: 'Safari · iPhone' });
  await me.post('/v1/players/me/tokens', { replaceWithinSeconds: 600 });
  const { body: link } = await pest.post('/v1/players/me/tokens', { replaceWithinSeconds: 600 });
  const screens = {
    home: ['', '.my-games', '.open-games', 'main > section:nth-of-type(3)', 'header .count'],
    leaders: ['/leaders/hyena', '.leaders li'],
    me: [`/player/${me.id}`, '.devices li', '.blocked li', 'section:last-child .lines a[href*=watch]'],
    player: [`/player/${rival.id}`, 'main .row button', '.lines li'],
    invite: [`/invite/${rival.id}`, 'form .primary'],
    'sign-in': [`/sign-in/${link.token}`, 'main button.primary'],
    'dead link': ['/sign-in/taba_dead', 'main [role=alert]'],
  };
  return { me, screens };
}

export async function openScreen(page, [route, ...selectors]) {
  await page.evaluate((hash) => (location.hash = hash), route);
  for (const selector of selectors) await page.locator(selector).first().waitFor();
}

/** Every finding of axe's, of any weight. It is evaluated, because the page's policy refuses an added script. */
export async function axeFindings(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}

/** The parts of the page that reach past either side of the window, or that must be scrolled sideways. */
export const overflowing = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('body *:not(svg *, option, .unseen)')]
      .filter((part) => {
        const { left, right } = part.getBoundingClientRect();
        const isCut = part.matches('nav') && part.scrollWidth > part.clientWidth;
        return isCut || left < -1 || right > document.documentElement.clientWidth + 1;
      })
      .map(({ outerHTML }) => outerHTML.slice(0, 120)),
  );
