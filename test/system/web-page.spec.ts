import { Api, HOUNDS, RESIGN } from '../support/api';
import { launchBrowser, newDevice, PHONE } from '../support/browser';
import { taba } from '../support/process';
import { startServer } from '../support/server';
import { until } from '../support/waiting';

const HTML_NAME = '<img src=x onerror=alert(1)><b>Badr</b>';

let url, browser;
const devices = [];

beforeAll(async () => {
  [{ url }, browser] = await Promise.all([startServer({ env: { SOLVER_PRELOAD: 'true' } }), launchBrowser()]);
});
afterEach(async () => {
  const faults = devices.flatMap((page) => page.faults);
  await Promise.all(devices.splice(0).map((page) => page.context().close()));
  expect(faults).toEqual([]);
});

async function visit(address = `${url}/play`, options?) {
  const page = await newDevice(browser, url, options);
  devices.push(page);
  await page.goto(address);
  return page;
}

const button = (page, name) => page.getByRole('button', { name, exact: true });
const field = (page, name) => page.getByRole('combobox', { name });
const seqOn = async (page) => Number(await page.locator('main.table').getAttribute('data-seq'));
const gameOn = (page) => ({ id: /game\/([\w-]+)/.exec(page.url())[1] });
const playerOn = async (page) => new Api(url, await page.evaluate(() => localStorage.getItem('taba.token')));
const untilStatus = (page, status) => page.locator(`main[data-status=${status}]`).waitFor();

/** Takes the last option whenever there is a choice. The pages throw by themselves. */
const playUntil = (pages, isDone) =>
  until(async () => {
    for (const page of pages) {
      await page.locator('.moves button:has(b)').evaluateAll((choices) => choices.at(-1)?.click());
    }
    return isDone();
  });

async function ownGame(request, options?) {
  const page = await visit(undefined, options);
  await button(page, 'Start the game').click();
  await untilStatus(page, 'active');
  const player = await playerOn(page);
  const game = await player.createGame(request);
  await page.goto(`${url}/play#/game/${game.id}`);
  await page.locator(`main[data-game="${game.id}"]`).waitFor();
  return { page, player, game };
}

describe('the web page', () => {
  it.each([
    ['Hounds and Jackals', 'Beads', '2'],
    ['Hyena', 'Track length', '20'],
  ])(
    'lets two people play %s to the end by invite link, one going offline midway',
    async (name, option, value) => {
      const amira = await visit();
      await amira.getByRole('radio', { name: new RegExp(`^${name}`) }).check();
      await amira.getByLabel('A friend, by link').check();
      await amira.getByLabel('Your name').fill('Amira');
      await field(amira, option).selectOption(value);
      await field(amira, 'Colour').selectOption('Green');
      await button(amira, 'Start the game').click();

      const badr = await visit(await amira.getByLabel('Invite link').inputValue(), PHONE);
      await badr.getByLabel('Your name').fill(HTML_NAME);
      await button(badr, 'Take a seat').click();
      const spectator = await visit(await amira.getByLabel('Link for spectators').inputValue());
      const [api, game] = [await playerOn(amira), gameOn(amira)];

      for (const page of [amira, badr]) await page.getByLabel('Keep throwing').check();
      await playUntil([amira, badr], async () => (await seqOn(badr)) > 10);
      await badr.context().setOffline(true);
      await badr.getByText('Connection lost').waitFor();
      await playUntil([amira], async () => (await api.game(game)).turn?.seat !== 0);
      await badr.context().setOffline(false);
      await amira.reload();
      await playUntil([amira, badr], () => amira.locator('main[data-status=finished]').isVisible());

      const end = await api.game(game);
      expect(end).toMatchObject({
        result: { reason: 'completed' },
        seats: [{ color: 'green' }, { player: { name: HTML_NAME } }],
      });
      for (const page of [amira, badr, spectator]) {
        await page.getByText(/Checked in this browser: all \d+ throws/).waitFor();
        expect(await seqOn(page)).toBe(end.seq);
        expect(await page.locator('.seats bdi').allInnerTexts()).toEqual(['Amira', HTML_NAME]);
        expect(await page.locator('.side img, .side b').count()).toBe(0);
        await until(() => page.locator('.graph img').evaluate((image) => image.naturalWidth > 0));
      }
      expect(await [amira, badr][end.winner].getByRole('heading', { level: 1 }).innerText()).toBe(
        'You have won!',
      );
      expect(await badr.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);

      await spectator.getByRole('slider').fill('2');
      await until(() =>
        spectator
          .locator('.piece')
          .evaluateAll((pieces) => pieces.every((piece) => piece.dataset.at === 'waiting')),
      );
      const [download] = await Promise.all([
        amira.waitForEvent('download'),
        amira.getByText('Download the record').click(),
      ]);
      expect((await taba(['verify', await download.path()])).status).toBe(0);

      await button(badr, 'Rematch').click();
      await button(amira, 'Join the rematch').click();
      for (const page of [amira, badr]) await untilStatus(page, 'active');
      expect(gameOn(amira)).toEqual(gameOn(badr));
    },
  );

  it('throws once when its answer is lost and the button is pressed twice', async () => {
    const { page, player, game } = await ownGame({ seats: ['me', 'me'] });
    let attempts = 0;
    await page.route('**/moves', async (route) => {
      const response = await route.fetch();
      await (++attempts === 1 ? route.abort() : route.fulfill({ response }));
    });
    await button(page, 'Throw').evaluate((throwButton) => [throwButton.click(), throwButton.click()]);
    await until(
      async () => attempts === 2 && (await button(page, 'Throw').getAttribute('aria-disabled')) === 'false',
    );
    expect((await player.log(game)).slice(2)).toMatchObject([{ type: 'throw', nonce: expect.any(String) }]);
  });

  it('is played by keyboard against a bot, with announced moves, marked choices and a hint, and lists the game', async () => {
    const { page, player, game } = await ownGame({
      ruleset: HOUNDS,
      seats: ['me', 'bot:expert'],
      dice: { mode: 'seeded', seed: 'nile' },
    });
    await button(page, 'Throw').focus();
    while ((await player.game(game)).turn.phase !== 'choose') {
      const seq = await seqOn(page);
      await page.keyboard.press('Enter');
      await until(
        async () =>
          (await seqOn(page)) > seq &&
          (await page.locator(':focus').getAttribute('aria-disabled')) === 'false',
      );
    }
    const { legalMoves, seq } = await player.game(game);
    expect(await page.getByRole('log').innerText()).toMatch(
      /Guest throws \d\.\s+Guest \w+.*Expert bot throws/s,
    );
    expect(await page.locator('.choice').count()).toBe(legalMoves.length);

    await button(page, 'Hint').click();
    await page.getByText(/^Best: .* Your chance of winning is/).waitFor();
    await page.locator('.choice .to').last().click();
    await until(async () => (await seqOn(page)) > seq);
    expect(await player.read(`/v1/games/${game.id}/moves/${seq + 1}`)).toMatchObject(legalMoves.at(-1));

    await button(page, 'Rules').click();
    await page.getByRole('dialog').getByText('Bridges join 6 to 20').waitFor();
    await page.keyboard.press('Escape');
    await page.getByText('All games').click();
    await page.locator(`.my-games a[href$="${game.id}"]`).waitFor();
  });

  it('moves a bead space by space and over the bridge, unless motion is reduced', async () => {
    const visited = async (reducedMotion) => {
      const request = {
        ruleset: HOUNDS,
        seats: ['me', 'me'],
        dice: { mode: 'manual' },
        options: { beads: 1, firstSeat: 0 },
      };
      const { page, player, game } = await ownGame(request, { reducedMotion });
      await page.evaluate(() => {
        const bead = document.querySelector('.piece');
        window.visited = [];
        new MutationObserver(() => window.visited.push(bead.dataset.at)).observe(bead, {
          attributeFilter: ['data-at'],
        });
      });
      for (const faces of [
        [1, 0, 0, 0],
        [0, 0, 0, 0],
      ])
        await player.move(game, { type: 'throw', faces });
      await page.locator('.piece[data-at="20"]').waitFor();
      return page.evaluate(() => window.visited.filter((at) => at !== '1').join());
    };
    expect([await visited('no-preference'), await visited('reduce')]).toEqual(['2,3,4,5,6,20', '20']);
  });

  it('seats two who ask for a match, with a clock, and notices dice that were tampered with', async () => {
    const [first, second] = [await visit(), await visit()];
    for (const page of [first, second]) {
      await page.getByLabel('Anyone').check();
      await button(page, 'Find a game').click();
    }
    for (const page of [first, second]) await page.getByRole('timer').waitFor();
    await first.route('**/record', async (route) => {
      const json = await (await route.fetch()).json();
      json.moves[2].faces[0] = (json.moves[2].faces[0] % 6) + 1;
      await route.fulfill({ json });
    });
    const game = await (await playerOn(first)).game(gameOn(first));
    const beginner = (await playerOn(first))
      .read('/v1/players/me')
      .then(({ id }) => (game.seats[0].player.id === id ? first : second));
    await button(await beginner, 'Throw').click();
    await until(async () => (await seqOn(first)) === 3);
    await (await playerOn(second)).move(game, RESIGN);
    await first.getByText('Wrong: the throw in entry 3').waitFor();
  });
});
