import { bodyOf, HOUNDS } from '../support/api';
import { LOOPBACK, startSite, strictPage } from '../support/browser';
import { side } from '../support/engine';
import { gameFrom } from '../support/games';
import {
  button,
  field,
  goTo,
  holdWidening,
  pressTwice,
  untilSettled,
  untilStatus,
  useDevices,
} from '../support/play-page';
import { startServer } from '../support/server';
import { until } from '../support/waiting';

const GAPS_MS = [100, 300, 500];
const TOKENS = '/v1/players/me/tokens';
const [MOVE, JOIN, LEAVE] = ['POST games/ID/moves', 'POST games/ID/players', 'DELETE games/ID/players/me'];

const visit = useDevices();
let server, home;

beforeAll(async () => {
  server = await startServer();
  home = `${server.url}/play/`;
});

/**
 * Runs a journey for each gap, all at once. `twice` presses a control twice, and expects the page to send exactly these
 * writes. `asked` does so for a button that asks first, and then for its yes.
 */
const atEveryGap = (address, journey) =>
  Promise.all(
    GAPS_MS.map(async (gapMs) => {
      const me = await server.api.newPlayer();
      const page = await visit(await address(me), {
        as: me,
        isHurried: false,
        within: LOOPBACK,
        before: (each) => each.addInitScript(holdWidening),
      });
      const sent = [];
      page.on('request', (request) => {
        const path = new URL(request.url()).pathname.slice('/v1/'.length).replace(/[\w-]{36}/g, 'ID');
        // A device labels itself with no press.
        const isOwn = /^PATCH.*tokens/.test(`${request.method()} ${path}`);
        if (request.method() !== 'GET' && !isOwn) sent.push(`${request.method()} ${path}`);
      });
      const twice = async (control, ...writes) => {
        await pressTwice(page, control, gapMs);
        await until(() => sent.length >= writes.length);
        await untilSettled(page);
        expect([gapMs, String(control), sent.splice(0)]).toEqual([gapMs, String(control), writes]);
      };
      const asked = async (control, ...writes) => {
        await twice(control);
        await twice(page.locator('dialog.question button').last(), ...writes);
      };
      await journey({ me, page, twice, asked, gapMs });
    }),
  );

it('on invitations and in a game, a second press does nothing', () =>
  atEveryGap(
    async (me) => {
      for (const name of ['Badr', 'Chadia', 'Dalia', 'Farid']) {
        const rival = await server.api.newPlayer(name);
        await rival.createGame({ seats: [`player:${me.id}`, 'me'], options: { firstSeat: 0 } });
      }
      return home;
    },
    async ({ me, page, twice, asked }) => {
      const untilCards = (count) => until(async () => (await page.locator('.my-games li').count()) === count);
      await asked(button(page, 'Block').first(), 'PUT players/me/blocks/ID');
      await untilCards(3);
      await asked(button(page, 'Decline').first(), LEAVE);
      await untilCards(2);
      await twice(button(page, 'Accept').first(), JOIN);
      await asked(button(page, 'Resign'), MOVE);
      await twice(button(page, 'Rematch'), 'POST games/ID/rematch');
      await asked(button(page, 'Leave the table'), MOVE);

      await goTo(page, await me.createGame({ seats: ['me', 'me'], options: { firstSeat: 0 } }));
      await twice(button(page, 'Throw'), MOVE);
      await twice(page.getByLabel('Keep throwing'), MOVE);
      for (const choice of ['[part~=choice]', '.marker.pickable text']) {
        await goTo(
          page,
          await gameFrom(me, HOUNDS, { sides: [side([3, 11], 0), side([], 5)] }, { value: 2 }),
        );
        await untilSettled(page);
        await twice(page.locator(choice).first(), MOVE);
      }
    },
  ));

it('in the form, at a table and on a seek, a second press does nothing', () =>
  atEveryGap(
    () => home,
    async ({ me, page, twice, gapMs }) => {
      await twice(button(page, 'Start the game'), 'POST games');
      const host = await server.api.newPlayer('Badr');
      await goTo(page, await host.createGame({ seats: ['me', 'open', 'open'] }));
      await twice(button(page, 'Take a seat'), JOIN);
      await twice(button(page, 'Leave the table'), LEAVE);

      await page.getByLabel('Anyone who is looking').check();
      // Each journey has a clock of its own, or their seeks would meet.
      await field(page, 'Clock').selectOption({ index: 2 + GAPS_MS.indexOf(gapMs) });
      await twice(button(page, 'Find a game'), 'POST matchmaking');
      await twice(button(page, 'Stop looking'), LEAVE);

      await goTo(page, await me.createGame({ seats: ['me', 'open', 'open'] }));
      await twice(button(page, 'Give a seat to a bot'), JOIN);
    },
  ));

it('on my own page and on a sign-in link, a second press does nothing', () =>
  atEveryGap(
    async (me) => {
      for (const label of ['Phone', 'Tablet']) await me.post(TOKENS, { label });
      await me.put(`/v1/players/me/blocks/${(await server.api.newPlayer('Badr')).id}`);
      return `${home}#/player/${me.id}`;
    },
    async ({ page, twice, asked }) => {
      await asked(button(page, 'Sign out').first(), 'DELETE players/me/tokens/ID');
      await twice(button(page, 'Save'), 'PATCH players/me');
      await twice(button(page, 'Play on another device'), 'POST players/me/tokens');
      await twice(button(page, 'Cancel'), 'DELETE players/me/tokens/ID');
      await twice(button(page, 'Unblock'), 'DELETE players/me/blocks/ID');
      await twice(button(page, 'Block'), 'PUT players/me/blocks/ID');
      await twice(page.getByLabel('Play a sound'));
      expect(await page.getByLabel('Play a sound').isChecked()).toBe(true);

      const other = await server.api.newPlayer('Chadia');
      await page.goto(
        `${home}#/sign-in/${bodyOf(await other.post(TOKENS, { replaceWithinSeconds: 600 }), 201).token}`,
      );
      await twice(button(page, 'Yes, sign in'), 'POST players/me/token', 'DELETE players/me/tokens/ID');
    },
  ));

it('in the element on another site, a second press does nothing', async () => {
  const html = `<taba-game ruleset="hyena" options='{"firstSeat":0}' pace="off"></taba-game>`;
  const address = strictPage(await startSite(), server, html);
  await atEveryGap(
    () => address,
    async ({ page, twice, asked }) => {
      await twice(button(page, 'Start'), 'POST players', 'POST games');
      await asked(button(page, 'Resign'), MOVE);
      await twice(button(page, 'Play again'), 'POST games');
    },
  );
});

it("a control that another player's news has just moved ignores a press, and then takes one", async () => {
  const [me, badr] = [await server.api.newPlayer(), await server.api.newPlayer('Badr')];
  const page = await visit(home, { as: me, isHurried: false });
  await button(page, 'Start the game').click({ trial: true });
  await page.evaluate(() => {
    scrollTo(0, 0);
    const start = document.querySelector('form .primary');
    new MutationObserver((_changes, observer) => {
      if (!document.querySelector('.my-games')) return;
      observer.disconnect();
      const press = new MouseEvent('click', { clientX: 99, clientY: 99, bubbles: true, cancelable: true });
      setTimeout(() => (window.wasTaken = start.dispatchEvent(press)));
    }).observe(document.body, { subtree: true, childList: true });
  });
  await badr.createGame({ seats: ['me', `player:${me.id}`] });
  await page.waitForFunction(() => 'wasTaken' in window);
  expect(await page.evaluate(() => window.wasTaken)).toBe(false);
  await button(page, 'Start the game').click();
  await untilStatus(page, 'active');
});
