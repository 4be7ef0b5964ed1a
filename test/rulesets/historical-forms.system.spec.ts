import { bodyOf, codeOf, playOut, playRound, RESIGN } from '../support/api';
import { button, gameOn, textOf, untilStatus, useDevices } from '../support/play-page';
import { facesFor } from '../support/games';
import { startServer } from '../support/server';
import { mother, side } from '../support/engine';
import { together, until } from '../support/waiting';

const [HOUNDS_1912, HYENA_1925] = ['hounds-and-jackals-1912', 'hyena-1925'];
const STARTS = {
  [HOUNDS_1912]: { sides: [side([], 5), side([], 5)] },
  [HYENA_1925]: { beads: Array(2).fill(mother('waiting', null)) },
};
const visit = useDevices();
let server, amira;

const analyse = (player, ruleset, position = STARTS[ruleset]) =>
  player.post(`/v1/rulesets/${ruleset}/analysis`, { position, seat: 0 });
const tableCount = async () =>
  Number(/^taba_solver_tables (\d+)/m.exec(await (await fetch(`${server.url}/metrics`)).text())[1]);

beforeAll(async () => {
  server = await startServer({ env: { SOLVER_PRELOAD: 'true' } });
  amira = await server.api.newPlayer();
});

it('builds a table only when it is needed, and answers others while more callers wait for it than can run', async () => {
  await until(() => server.output.stdout.includes('tables are built'));
  await amira.createGame({ ruleset: HOUNDS_1912, seats: ['bot:random', 'bot:random'] });
  expect(await tableCount()).toBe(4);

  const callers = await together(12, () => server.api.newPlayer());
  const answered = [];
  const waiting = Promise.all(
    callers.map((caller) => analyse(caller, HOUNDS_1912).then(({ status }) => answered.push(status))),
  );
  await until(async () => (await tableCount()) === 5);
  for (const path of ['/v1/games', '/v1/games?mine=true', '/v1/players/me']) await amira.read(path);
  expect(answered).toEqual([]);
  await waiting;
  expect(answered).toEqual(Array(12).fill(200));
});

it('lists the historical forms after their modern games, with links that lead backward', async () => {
  const { items } = await amira.read('/v1/rulesets');
  expect(items.map(({ id, formOf }) => [id, formOf])).toEqual([
    ['hounds-and-jackals', null],
    ['hyena', null],
    [HOUNDS_1912, 'hounds-and-jackals'],
    [HYENA_1925, 'hyena'],
  ]);
  const game = await amira.createGame({ ruleset: HOUNDS_1912 });
  expect((await amira.get(`/v1/games/${game.id}/board.txt`)).text).toContain('(20 to 6, 10 to 8)');
  expect((await amira.get(`/v1/games/${game.id}/board.svg`)).body.toString()).toContain(
    items[2].board.bridges[0].arrow,
  );
});

describe.each([
  [HOUNDS_1912, 'Hounds and Jackals (1912)', [68.429729, 0.526917], { sides: [side([20], 4), side([], 5)] }],
  [HYENA_1925, 'Hyena (1925)', [30.50892, 0.526165], { beads: Array(2).fill(mother('outward', 4)) }],
])('%s', (ruleset, name, [turns, chance], unreachable) => {
  it('is analysed with its reference figures, and not where play cannot lead', async () => {
    const { expectedTurns, winProbability } = bodyOf(await analyse(amira, ruleset), 200);
    expect([expectedTurns[0], winProbability[0]]).toEqual([turns, expect.closeTo(chance, 4)]);
    expect(codeOf(await analyse(amira, ruleset, unreachable))).toBe('422 invalid-position');
  });

  it.each([{ mode: 'fair' }, { mode: 'seeded', seed: 'nile' }])(
    'is played against the expert with %j dice, reviewed and verified',
    async (dice) => {
      const { game } = await playOut(
        amira,
        await amira.createGame({ ruleset, dice, seats: ['me', 'bot:expert'] }),
      );
      const { moves } = await amira.read(`/v1/games/${game.id}/review`);
      expect(moves.at(-1).winProbability[game.winner]).toBe(1);
      const record = await amira.read(`/v1/games/${game.id}/record`);
      expect((await amira.post('/v1/records/verify', record)).body).toMatchObject({
        diceVerified: true,
        result: game.result,
      });
      expect((await amira.post('/v1/games/import', record)).body).toMatchObject({
        ruleset,
        position: game.position,
      });
    },
  );

  it('takes every throw by hand, and only its own number of sticks', async () => {
    const { throw: thrower } = await amira.read(`/v1/rulesets/${ruleset}`);
    const newGame = () =>
      amira.createGame({ ruleset, seats: ['me', 'me'], dice: { mode: 'manual' }, options: { firstSeat: 0 } });
    for (const { value } of thrower.odds) {
      const { game } = await amira.move(await newGame(), { type: 'throw', faces: facesFor(thrower, value) });
      expect(game.lastThrow.value).toBe(value);
    }
    const faces = Array(thrower.count === 4 ? 3 : 4).fill(1);
    expect((await amira.tryMove(await newGame(), { type: 'throw', faces })).body.reason).toBe('wrong-faces');
  });

  it('has turns that a clock played verify, extra throws and all', async () => {
    const game = await amira.createGame({
      ruleset,
      seats: ['me', 'me'],
      dice: { mode: 'seeded', seed: 'nile' },
      clock: { turnSeconds: 1, onTimeout: 'auto' },
      options: { firstSeat: 0 },
    });
    await until(async () => (await amira.game(game)).seq > 10);
    await amira.move(game, RESIGN);
    expect(
      (await amira.post('/v1/records/verify', await amira.read(`/v1/games/${game.id}/record`))).body,
    ).toMatchObject({ valid: true });
  });

  it('has matchmaking and ratings of its own', async () => {
    const players = await together(2, () => server.api.newPlayer());
    const seek = (player, id) => player.post('/v1/matchmaking', { ruleset: id, rated: true });
    await seek(players[0], ruleset);
    const { body: game } = await seek(players[1], ruleset);
    await players[1].move(await playRound(players, game), RESIGN);
    const { ratings } = await players[0].read('/v1/players/me');
    expect(Object.keys(ratings).filter((id) => ratings[id].games > 0)).toEqual([ruleset]);
    expect((await amira.read(`/v1/rulesets/${ruleset}/leaderboard`)).items[0].player.id).toBe(players[0].id);
  });

  it('is offered on the page beside its modern game', async () => {
    const page = await visit(`${server.url}/play`, { as: amira });
    await page.locator('.games > div', { hasText: name }).getByLabel(`Historical form: ${name}`).check();
    expect(await page.locator('.games .card').count()).toBe(2);
    await button(page, 'Start the game').click();
    await untilStatus(page, 'active');
    await button(page, 'Rules').click();
    expect(await textOf(page, 'dialog')).toContain('second hand');
    expect((await amira.game(gameOn(page))).ruleset).toBe(ruleset);
  });
});
