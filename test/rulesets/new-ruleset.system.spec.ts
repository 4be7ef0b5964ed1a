import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../support/database';
import { button, expectEveryFrameDrawn, field, linkTo, untilStatus, useDevices } from '../support/play-page';
import { MAIN, preloading, run } from '../support/process';
import { callerOn } from '../support/operations';
import { startServer } from '../support/server';

const PRELOAD = '../trial-game/preload.js';
const CHASE = {
  ruleset: 'chase-2',
  seats: ['me', 'bot:random', 'bot:random'],
  dice: { mode: 'seeded', seed: 'nile' },
};
const visit = useDevices();
let server, amira, call;

beforeAll(async () => {
  server = await startServer({ preload: PRELOAD });
  amira = await server.api.newPlayer();
  call = await callerOn(server, amira);
});

const refusal = (path, body?) => call(path, body, false);

describe('a ruleset that one line registers', () => {
  it('is listed last, whatever its id, with only the random bot', async () => {
    const listed = [];
    for (let cursor = ''; cursor !== null;) {
      const { items, nextCursor } = await call(`/v1/rulesets?limit=1${cursor && `&cursor=${cursor}`}`);
      listed.push(...items);
      cursor = nextCursor;
    }
    expect(listed).toEqual((await call('/v1/rulesets')).items);
    expect(listed.at(-1)).toMatchObject({ id: 'chase-2', hasSolver: false, bots: ['random'] });
  });

  it("has its own options, and leaves other games' alone", async () => {
    const optionsAt = async (query) => (await call(`/v1/rulesets/${query}`)).options;
    expect(await optionsAt('chase-2?beads=one')).toMatchObject({ beads: 'one' });
    expect(await optionsAt('hounds-and-jackals?beads=3')).toMatchObject({ beads: 3 });
    expect(await optionsAt('hyena?seatCount=8&firstSeat=7')).toMatchObject({ firstSeat: 7 });
    expect((await refusal('/v1/rulesets/chase-2?beads=3')).detail).toContain('one of one, two');
  });

  it('has its number of seats checked for it', async () => {
    expect(
      (await refusal('/v1/rulesets/chase-2/analysis', { position: { pawns: [[0]] }, seat: 0 })).detail,
    ).toContain('2 to 3 seats');
  });

  it('says that it has no solver', async () => {
    const { id, position } = await call('/v1/games', CHASE);
    const refusals = [
      await refusal('/v1/games', { ...CHASE, seats: ['me', 'bot:expert'] }),
      await refusal('/v1/rulesets/chase-2/analysis', { position, seat: 0 }),
      await refusal(`/v1/games/${id}/analysis`),
      await refusal(`/v1/games/${id}/review`),
    ];
    expect(refusals.map(({ code }) => code)).toEqual([
      'validation-failed',
      'not-allowed',
      'not-allowed',
      'not-allowed',
    ]);
    expect(refusals.filter(({ detail }) => !detail.includes('Chase has no solver'))).toEqual([]);
  });

  it('plays over HTTP with moves of its own shape, is drawn, and has a record that verifies and forks', async () => {
    let game = await call('/v1/games', CHASE);
    const path = `/v1/games/${game.id}`;
    ({ game } = await call(`${path}/moves`, { type: 'throw', until: 'choice' }));
    expect((await refusal(`${path}/moves`, { type: 'run', from: 0 })).detail).toMatch(
      /several moves fit: add "to"/,
    );
    expect((await refusal(`${path}/moves`, { type: 'run', gait: 3 })).errors).toMatchObject([
      { pointer: '/gait' },
    ]);
    while (game.status === 'active')
      ({ game } = await call(
        `${path}/moves`,
        game.legalMoves.find(({ captures }) => captures) ?? game.legalMoves[0],
      ));

    const record = await call(`${path}/record`);
    const capture = record.moves.find(({ captures, by }) => captures && by === 'player');
    const [{ motions }] = (await call(`${path}/frames?after=${capture.seq - 1}&limit=1`)).items;
    expect(motions[1].path).toEqual([{ space: capture.to }, { yard: 'waiting' }]);
    expect(await (await fetch(`${server.url}${path}/board.txt`)).text()).toMatch(/^Chase.*has won/s);
    expect(await call(`${path}/fork`, { at: capture.seq })).toMatchObject({ status: 'active' });

    const file = join(scratchFolder(), 'game.json');
    writeFileSync(file, JSON.stringify(record));
    expect(await call('/v1/records/verify', record)).toMatchObject({ valid: true, diceVerified: true });
    expect(await run(process.execPath, [...preloading(PRELOAD), MAIN, 'verify', file])).toMatchObject({
      status: 0,
    });
  });

  it('is offered and drawn by the page, which asks for no review', async () => {
    const page = await visit(`${server.url}/play`, { as: amira, pace: 'fast' });
    await page.getByRole('radio', { name: /^Chase/ }).check();
    await field(page, 'Beads').selectOption('One');
    await button(page, 'Start the game').click();
    await untilStatus(page, 'active');
    expect(await page.locator('.piece').count()).toBe(2);

    const game = await call('/v1/games', CHASE);
    await page.goto(linkTo(server, game));
    await page.locator(`main[data-game="${game.id}"]`).waitFor();
    await expectEveryFrameDrawn(
      page,
      { all: async (path) => (await call(`${path}?limit=1000`)).items },
      game,
    );
    await page.locator('.dice-check.passed').waitFor();
    expect(await page.getByRole('alert').count()).toBe(0);
  });
});
