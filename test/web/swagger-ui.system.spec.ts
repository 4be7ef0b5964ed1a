import { launchBrowser, newDevice, PHONE } from '../support/browser';
import { operations } from '../support/contract';
import { ADMIN_KEY, operatorOf, WITH_OPERATOR } from '../support/operator';
import { hurry, pressTwice, textOf } from '../support/play-page';
import { startServer } from '../support/server';
import { until } from '../support/waiting';

let server, browser, page;

async function open({ isHurried = true, ...options } = {}) {
  await page?.context().close();
  page = await newDevice(browser, server.url, options);
  // The pause after a press is for people. One test has it at its real length.
  if (isHurried) await page.addInitScript(hurry);
  await page.goto(server.url);
}

beforeAll(async () => {
  [server, browser] = await Promise.all([startServer({ env: WITH_OPERATOR }), launchBrowser()]);
});
beforeEach(() => open());
afterEach(() => expect(page.faults).toEqual([]));

const blockOf = (operationId) => page.locator(`.opblock[id$="-${operationId}"]`);
// By class, since finding by role works out the role of every element on this large page.
const openAuthorize = () => page.locator('.auth-wrapper button.authorize').first().click();
const fieldOf = (block, name) => block.locator(`tr[data-param-name="${name}"] input`);
const withBody = (body) => (block) => block.locator('textarea.body-param__text').fill(JSON.stringify(body));
const withField = (name, value) => async (block) => {
  await fieldOf(block, name).fill(value);
  // Swagger UI takes a typed value after a pause.
  await page.waitForFunction(
    (typed) => JSON.stringify(window.ui.getState().getIn(['spec', 'meta'], {})).includes(`"${typed}"`),
    value,
  );
};

/** It closes the others, since Swagger UI draws every open operation again at each step. */
async function expand(operationId) {
  await page
    .locator(`.opblock.is-open:not([id$="-${operationId}"]) .opblock-summary-control`)
    .evaluateAll((summaries) => summaries.forEach((summary) => summary.click()));
  const block = blockOf(operationId);
  const summary = block.locator('.opblock-summary-control');
  if ((await summary.getAttribute('aria-expanded')) === 'false') await summary.click();
  await block.locator('.try-out__btn').first().waitFor();
  return block;
}

/** Presses a button that sends an operation, and gives the answer once the page has taken it in. */
async function press(operationId, button) {
  const { path, method } = operations.find((operation) => operation.operationId === operationId);
  const shown = () =>
    page.evaluate(
      (at) => {
        const answer = window.ui.specSelectors.responseFor(...at)?.toJS() ?? {};
        return {
          status: answer.status,
          url: answer.url,
          body: answer.body,
          id: answer.headers?.['x-request-id'],
        };
      },
      [path, method],
    );
  const before = await shown();
  await button.click();
  return until(async () => {
    const answer = await shown();
    return answer.id && answer.id !== before.id && answer;
  });
}

async function tryOut(operationId, prepare = async (_block) => {}) {
  const block = await expand(operationId);
  const start = block.locator('.try-out__btn:not(.cancel, .reset)');
  if (await start.isVisible()) await start.click();
  await prepare(block);
  return press(operationId, block.locator('button.execute'));
}

async function authorize(token) {
  await openAuthorize();
  await page.locator('.auth-container input:focus').waitFor();
  await page.keyboard.insertText(token);
  await page.locator('[aria-label="Apply credentials"]').click();
  await page.locator('button.btn-done').first().click();
}

const signUp = async (name) => (await tryOut('createPlayer', withBody({ name }))).body;
const sendAs = (label) => page.locator('#send-as').selectOption(label);
const callers = () => page.locator('#send-as').locator('option').allTextContents();
const expectCallers = (...labels) => until(async () => (await callers()).join() === labels.join());
const moveButtons = () => blockOf('makeMove').locator('.game-summary button');

it('a whole game takes only "Execute" and the buttons of its legal moves, and the board is a picture', async () => {
  await tryOut('createPlayer');
  // The README's game, which has one choice.
  const brief = { ruleset: 'hyena', seats: ['me', 'bot:random'], dice: { mode: 'seeded', seed: 'sand' } };
  const { body: game } = await tryOut('createGame', withBody(brief));
  let { body: update } = await tryOut('makeMove');
  expect((await server.api.log(game))[2]).toMatchObject({ type: 'throw', until: 'choice', by: 'player' });
  expect(update.game.status).toBe('active');
  while (update.game.status === 'active') ({ body: update } = await press('makeMove', moveButtons().last()));
  expect(await blockOf('makeMove').locator('.game-summary').textContent()).toMatch(/finished.*has won/);

  await tryOut('createPictureLink');
  for (const operationId of ['getBoardSvg', 'getLinkedPng']) {
    await tryOut(operationId);
    const picture = blockOf(operationId).locator('.live-responses-table img');
    await until(() => picture.evaluate((image) => image.naturalWidth > 0));
  }
  expect((await tryOut('getGame', withField('at', '10'))).body).toMatchObject({ id: game.id, seq: 10 });
});

it('two players meet in a private game, across a reload, and each moves in turn', async () => {
  const [amira, badr] = [await signUp('Amira'), await signUp('Badr')];
  const { body: game } = await tryOut(
    'createGame',
    withBody({
      ruleset: 'hyena',
      visibility: 'private',
      options: { firstSeat: 0 },
      dice: { mode: 'seeded', seed: 'nile' },
    }),
  );
  await page.reload();
  await sendAs('Amira');
  const { body: joined } = await tryOut('joinGame');
  expect([joined.id, joined.seats.map(({ player }) => player.id)]).toEqual([game.id, [badr.id, amira.id]]);

  await sendAs('Badr');
  const { body: first } = await tryOut('makeMove');
  expect(await moveButtons().allTextContents()).toEqual(
    first.game.legalMoves.map((move) =>
      JSON.stringify({ ...move, until: 'choice', expectedSeq: first.game.seq }),
    ),
  );
  const { body: second } = await press('makeMove', moveButtons().first());
  expect([first, second].map(({ moves }) => moves[0].seat)).toEqual([0, 1]);
});

it('a move button plays once, in the game that it describes, whatever another tab or operation has touched', async () => {
  await open({ isHurried: false });
  await tryOut('createPlayer');
  const request = {
    ruleset: 'hounds-and-jackals',
    seats: ['me', 'bot:random'],
    dice: { mode: 'seeded', seed: 'nile' },
  };
  const { body: game } = await tryOut('createGame', withBody(request));
  let { body: update } = await tryOut('makeMove');

  const first = page;
  await (page = await first.context().newPage()).goto(server.url);
  await sendAs('Amira');
  await tryOut('createGame');
  await page.close();
  page = first;
  expect(await textOf(page, '.game-id code')).toBe(game.id);

  const { body: fork } = await tryOut('forkGame');
  expect(await fieldOf(await expand('makeMove'), 'id').inputValue()).toBe(fork.id);
  for (const gapMs of [100, 300, 500]) {
    const label = await moveButtons().first().textContent();
    const sent = [];
    page.on('request', (each) => each.method() === 'POST' && sent.push([each.url(), each.postDataJSON()]));
    const button = { click: () => pressTwice(page, moveButtons().first(), gapMs) };
    ({ body: update } = await press('makeMove', button));
    expect(sent).toEqual([[`${server.url}/v1/games/${game.id}/moves`, JSON.parse(label)]]);
  }

  expect((await tryOut('makeMove', withBody({ type: 'throw' }))).status).toBe(422);
  await moveButtons().first().waitFor();
  expect((await press('makeMove', moveButtons().first())).body.moves[0].seq).toBe(update.game.seq + 1);
});

it('an id that was typed stays, and none is filled in where a request destroys something', async () => {
  await tryOut('createPlayer');
  const { body: game } = await tryOut('createGame');
  const { body: later } = await tryOut('createGame');
  await tryOut('getGame', withField('id', game.id));
  await tryOut('createGame');
  expect([(await tryOut('getGame')).body.id, later.id === game.id]).toEqual([game.id, false]);
  for (const operationId of ['deletePlayer', 'removeGame', 'abortGame'])
    expect(await fieldOf(await expand(operationId), 'id').inputValue()).toBe('');
});

it('the operator keeps the key, acts as a player everywhere, and never copies an id', async () => {
  await authorize(ADMIN_KEY);
  await expectCallers('Nobody', 'Operator');
  const { body: user } = await tryOut('putIdentity');
  await signUp('Badr');
  await expectCallers('Nobody', 'Badr', 'Operator', 'Operator, as Amira', 'Operator, as Badr');

  await sendAs('Operator, as Amira');
  expect((await tryOut('getMe')).body.id).toBe(user.id);
  expect((await tryOut('createGame')).body.createdBy).toBe(user.id);
  expect(await fieldOf(await expand('leaveGame'), 'Taba-Player').inputValue()).toBe(user.id);
  const { body: hook } = await tryOut(
    'createWebhook',
    withBody({ url: server.url, types: ['turn.waiting'] }),
  );
  expect((await tryOut('getWebhook')).url).toContain(hook.id);

  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(ADMIN_KEY);

  await sendAs('Badr');
  expect((await tryOut('getMe')).body.name).toBe('Badr');
});

it('a wrong Taba-Player does not drop a good key', async () => {
  await authorize(ADMIN_KEY);
  await expectCallers('Nobody', 'Operator');
  const wrong = withField('Taba-Player', '5f0c2b1e-8d47-4a39-b6e2-91c7d3a0f458');
  expect((await tryOut('getMe', wrong)).status).toBe(401);
  expect((await tryOut('listWebhooks')).status).toBe(200);
});

it("a deleted player's token is no longer sent, wherever they were deleted", async () => {
  const amira = await signUp('Amira');
  await signUp('Badr');
  await tryOut('deleteMe');
  await expectCallers('Nobody', 'Amira');
  expect((await tryOut('listGames')).status).toBe(200);

  await sendAs('Amira');
  await operatorOf(server).delete(`/v1/admin/players/${amira.id}`);
  await page.reload();
  await expectCallers('Nobody');
  expect(await page.getByRole('status').first().textContent()).toContain('its player was deleted');
  expect((await tryOut('listGames')).status).toBe(200);
});

it('a token is pasted where Authorize puts the cursor, outlasts Logout, and goes with Forget', async () => {
  const amira = await server.api.newPlayer();
  await authorize(amira.token);
  await expectCallers('Nobody', 'Amira');
  // Under this service's own path only: Swagger UI's key would share it with every service on the origin.
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['taba-docs /']);
  await openAuthorize();
  await page.getByRole('button', { name: 'Remove authorization' }).click();
  await page.locator('button.btn-done').first().click();
  await authorize(ADMIN_KEY);
  await sendAs('Amira');
  expect((await tryOut('getMe')).body.id).toBe(amira.id);

  page.on('dialog', (dialog) => dialog.accept());
  await page.locator('body > header').getByText('Forget').click();
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(
    amira.token,
  );
});

it("an analysis example needs no other change, whichever game's it is", async () => {
  const answer = await tryOut('analysePosition', (block) =>
    block.locator('.opblock-section-request-body .examples-select select').selectOption('hyena'),
  );
  expect([answer.status, answer.url]).toEqual([200, expect.stringContaining('/hyena/')]);
});

it('the guide opens an operation, whose answers are real and whose schemas have names', async () => {
  await page.getByRole('link', { name: 'POST /v1/games/{id}/moves' }).first().click();
  const block = blockOf('makeMove');
  const answer = (status) => block.locator(`tr.response[data-code="${status}"]`);
  expect(await answer(201).locator('.example').first().textContent()).toContain('"ruleset": "hyena"');
  for (const [status, code] of [
    [401, 'unauthenticated'],
    [404, 'not-found'],
    [429, 'rate-limited'],
  ])
    expect(await answer(status).locator('pre').textContent()).toContain(`"code": "${code}"`);

  for (const tab of await block.getByRole('tab', { name: 'Schema' }).all()) await tab.click();
  const shown = await block.innerText();
  expect(shown).toMatch(/ThrowRequest \| .*HoundsAndJackalsGame \| HyenaGame/s);
  expect(shown).not.toContain('object | object');
});

it('fits a phone, with an operation open and answered', async () => {
  await open(PHONE);
  await tryOut('createPlayer');
  await tryOut('createGame');
  await tryOut('makeMove');
  await blockOf('makeMove').getByRole('tab', { name: 'Schema' }).first().click();
  expect(await page.evaluate(() => [innerWidth, document.documentElement.scrollWidth])).toEqual([375, 375]);
});

it('transfers under 700 KB to open', async () => {
  await blockOf('createPlayer').waitFor();
  const bytes = await page.evaluate(() =>
    performance.getEntries().reduce((sum, { transferSize = 0 }) => sum + transferSize, 0),
  );
  // Swagger UI's own script is larger than this, so a smaller sum has missed something.
  expect(bytes).toBeGreaterThan(400_000);
  expect(bytes).toBeLessThan(700_000);
});
