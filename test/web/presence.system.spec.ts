import { RESIGN, THROW } from '../support/api';
import { seek } from '../support/games';
import {
  button,
  field,
  gameOn,
  holdWidening,
  linkTo,
  textOf,
  untilArmed,
  untilStatus,
  useDevices,
} from '../support/play-page';
import { startServer } from '../support/server';
import { until } from '../support/waiting';

const FAST = { clock: { turnSeconds: 300 } };
const visit = useDevices();
let server, home, amira, badr;

beforeAll(async () => {
  server = await startServer();
  home = `${server.url}/play/`;
});
beforeEach(async () => {
  [amira, badr] = [await server.api.newPlayer(), await server.api.newPlayer('Badr')];
});

/** Until they next send a request, nobody is online. */
const letAllLeave = () => server.skip(120_000);

it('"Open games" is live, and has no fast table whose player has gone, and no empty one', async () => {
  const [slow, empty] = [await badr.createGame(), await badr.createGame()];
  await badr.createGame(FAST);
  await badr.delete(`/v1/games/${empty.id}/players/me`);
  await letAllLeave();
  const page = await visit(home, { as: amira });
  const cards = page.locator('.open-games a');
  const offered = () => cards.evaluateAll((all) => all.map(({ hash }) => hash.split('/').at(-1)));
  expect(await textOf(page, '.open-games')).toContain('someone is away');
  expect(await offered()).toEqual([slow.id]);

  const fresh = await (await server.api.newPlayer('Chadia')).createGame(FAST);
  await page.getByText('its players are online').waitFor();
  expect(await offered()).toEqual([fresh.id, slow.id]);
});

it('a game, and its card, say whether the opponent is online', async () => {
  const game = await badr.join(await amira.createGame());
  await letAllLeave();
  const page = await visit(home, { as: amira });
  expect(await textOf(page, '.my-games')).toContain('Amira, Badr (away)');
  await page.locator('.my-games a').click();
  expect(await textOf(page, '[part~=presence]')).toBe('away');
  await until(async () => (await badr.game(game)) && (await textOf(page, '[part~=presence]')) === 'online');
});

describe('a fast seek', () => {
  async function look(clock) {
    const page = await visit(home, { as: amira, before: (each) => each.addInitScript(holdWidening) });
    await page.getByLabel('Anyone who is looking').check();
    await field(page, 'Clock').selectOption(clock);
    await button(page, 'Find a game').click();
    await untilStatus(page, 'waiting');
    return page;
  }
  const rangeOf = async ({ id }) =>
    (await server.database.query(`SELECT points_within FROM seeks WHERE player_id = '${id}'`))[0]
      .points_within;

  it('says that it is looking and that I must stay, and widens until it finds a far stronger player', async () => {
    const request = { ruleset: 'hounds-and-jackals', clock: { turnSeconds: 15, reserveSeconds: 300 } };
    await server.database.query(`
      INSERT INTO standings (player_id, pool, ruleset, played, won, drawn, rated_games, mu, sigma, rating)
      VALUES ('${badr.id}', '', '${request.ruleset}', 0, 0, 0, 0, 25, 8, 20)`);
    const table = await seek(badr, request);
    const page = await look('Rapid');
    const panel = await textOf(page, '.turn');
    expect(panel).toMatch(/Looking for opponents[^]*only while its players are online/);
    expect(await textOf(page, '.lobby')).toMatch(/within 150 points[^]*Keep this page open/);
    expect([gameOn(page).id === table.id, await page.getByRole('textbox').count()]).toEqual([false, 0]);
    await page.evaluate(() => window.widen());
    await page.getByText('within 400 points').waitFor();
    expect([await rangeOf(amira), (await badr.game(table)).status]).toEqual([400, 'waiting']);
    await page.evaluate(() => window.widen());
    await page.locator(`main[data-game="${table.id}"]`).waitFor();
  });

  it('is not left narrow by a reload', async () => {
    const page = await look('Blitz');
    expect(await rangeOf(amira)).toBeGreaterThan(0);
    await page.reload();
    await until(async () => (await rangeOf(amira)) === null);
  });
});

it('a fast rematch says what it is and how long it waits, and once it has lapsed, Accept says why', async () => {
  const game = await badr.join(await amira.createGame(FAST));
  await badr.move(game, RESIGN);
  await badr.post(`/v1/games/${game.id}/rematch`);
  await letAllLeave();
  const page = await visit(home, { as: amira });
  expect(await textOf(page, '.my-games')).toMatch(
    /Badr offers you a rematch[^]*Badr \(away\)[^]*Waits only while its players are online/,
  );
  await button(page, 'Accept').click();
  expect(await textOf(page, '.cause')).toMatch(/went away/);
  await button(page, 'Rematch').waitFor();
});

it('a turn that comes while I look elsewhere sounds and notifies, once, and only if I asked', async () => {
  const before = (page) =>
    page.addInitScript(() => {
      window.told = [];
      document.hasFocus = () => !window.isAway;
      OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => {};
      window.OscillatorNode = new Proxy(OscillatorNode, {
        construct: (Real, values) => (window.told.push('sound'), new Real(...values)),
      });
      // A headless browser shows none, and refuses the permission.
      window.Notification = class {
        static requestPermission = async () => 'granted';
        constructor(title) {
          window.told.push(title);
        }
      };
    });
  const game = await badr.join(
    await amira.createGame({ options: { firstSeat: 1 }, dice: { mode: 'seeded', seed: 'nile' } }),
  );
  const page = await visit(linkTo(server, game), { as: amira, before });
  const toldOfNextTurn = async () => {
    await page.evaluate(() => Object.assign(window, { isAway: true, told: [] }));
    const { seq } = (await badr.move(game, THROW)).game;
    await page.locator(`main[data-seq="${seq}"]`).waitFor();
    await untilArmed(page);
    await page.waitForResponse(/myTurn/);
    return page.evaluate(() => ((window.isAway = false), window.told));
  };
  await untilStatus(page, 'active');
  expect(await toldOfNextTurn()).toEqual([]);

  await amira.move(game, THROW);
  await page.locator('.headline', { hasText: 'to throw' }).waitFor();
  for (const name of ['Play a sound', 'Show a notification']) await page.getByLabel(name).check();
  expect(await toldOfNextTurn()).toEqual(['sound', 'Your turn in Taba']);
});
