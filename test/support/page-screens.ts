import { readFileSync } from 'node:fs';
import { playRound, RESIGN } from './api';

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
