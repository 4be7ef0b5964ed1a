import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bodyOf, codeOf, HOUNDS, playOut, RESIGN } from '../support/api';
import { scratchFolder, serverDatabase } from '../support/database';
import { bashBlocks, readText } from '../support/working-copy';
import { run, taba } from '../support/process';
import { neverDown, startServer } from '../support/server';
import { mother } from '../support/engine';
import { until } from '../support/waiting';

const PAGE = 'docs/house-rules.md';
const seeded = (seed) => ({ mode: 'seeded', seed });

let server, amira, holdFile;

beforeAll(async () => {
  holdFile = join(scratchFolder(), 'hold');
  server = await startServer({
    database: await neverDown(await serverDatabase()),
    // Room for no more than the newest table of the long track.
    env: { SOLVER_MEMORY_MB: '1', HOLD_BUILDS: holdFile },
    preload: ['held-builds.js'],
  });
  amira = await server.api.newPlayer();
});

afterEach(() => rmSync(holdFile, { force: true }));

const tableCount = async () =>
  Number(/^taba_solver_tables (\d+)/m.exec((await amira.get('/metrics')).text)[1]);
const analyse = async (options) => {
  const position = { beads: Array(2).fill(mother('waiting', null)) };
  return bodyOf(await amira.post('/v1/rulesets/hyena/analysis', { options, position, seat: 0 }), 200);
};

describe('a table', () => {
  it('is begun when a game that will need it is created, which does not wait for it', async () => {
    writeFileSync(holdFile, '');
    await amira.createGame({ seats: ['me', 'bot:random'], options: { wellToll: 0 } });
    expect(await tableCount()).toBe(0);
    await amira.createGame({ seats: ['me', 'bot:expert'], options: { wellToll: 0 } });
    expect(await tableCount()).toBe(1);
    rmSync(holdFile);
    expect(await analyse({ wellToll: 0 })).toMatchObject({
      expectedTurns: [69.79875, 69.79875],
      winProbability: [expect.closeTo(0.516361, 4), expect.any(Number)],
    });
  });

  it("that was evicted holds up no other game's clock, and is built again for its own", async () => {
    const withBots = await amira.createGame({
      seats: ['me', 'bot:expert', 'bot:expert'],
      options: { wellToll: 1, firstSeat: 0 },
      dice: seeded('nile'),
      clock: { turnSeconds: 600 },
    });
    const later = await amira.createGame({ seats: ['me', 'me'], clock: { turnSeconds: 1200 } });
    // A table that is built ahead may wait behind a later one, and would then be the newest.
    await analyse({ wellToll: 1 });
    await analyse({ wellToll: 2 });
    expect(await tableCount()).toBe(1);

    writeFileSync(holdFile, '');
    await server.skip(700_000);
    await until(async () => (await tableCount()) === 2);
    await server.skip(700_000);
    await until(async () => (await amira.game(later)).status === 'finished');
    expect((await amira.game(withBots)).status).toBe('active');
    rmSync(holdFile);
    await until(async () => (await amira.game(withBots)).status === 'finished');
  });
});

it('house rules reach the boards, frames, record, fork and rematch of a game', async () => {
  const options = {
    beads: 1,
    firstSeat: 0,
    enterOnAny: true,
    bearOffOnAny: true,
    bridges: false,
    guards: false,
  };
  const created = await amira.createGame({
    ruleset: HOUNDS,
    seats: ['me', 'bot:random'],
    options,
    dice: seeded('nile'),
  });
  const { game } = await playOut(amira, created);
  const path = `/v1/games/${game.id}`;

  for (const board of ['board.txt', 'board.svg']) {
    const { text, body } = await amira.get(`${path}/${board}`);
    expect(text ?? String(body)).toMatch(/^(?!.*(bridge|guard)).*Hounds/s);
  }
  const { items: frames } = await amira.read(`${path}/frames?limit=1000`);
  expect(new Set(frames.map(({ reason }) => reason))).toEqual(new Set([null, 'overshoot']));

  const record = await amira.read(`${path}/record`);
  const verify = (given) => amira.post('/v1/records/verify', { ...record, options: given });
  expect((await verify(options)).body.valid).toBe(true);
  expect((await verify({ beads: 1, firstSeat: 0 })).text).toContain('invalid-record');
  expect((await verify({ ...options, gaurds: false })).text).toContain('whose options are beads');

  const fork = bodyOf(await amira.post(`${path}/fork`, { at: 4 }), 201);
  const rematch = bodyOf(await amira.post(`${path}/rematch`), 201);
  expect([game, record, fork, rematch].map((each) => each.options)).toEqual(Array(4).fill(options));
});

it('a rated game takes house rules only at their defaults, and its record has none', async () => {
  const rated = (options) => amira.post('/v1/games', { ruleset: 'hyena', rated: true, options });
  expect(codeOf(await rated({ wellToll: 3 }))).toBe('400 validation-failed');
  const { id } = bodyOf(await rated({ wellToll: 4, enterOnAny: false }), 201);
  const { options } = await amira.read(`/v1/games/${id}/record`);
  expect(Object.keys(options)).toEqual(['hunt', 'hyenaEats', 'trackLength', 'firstSeat']);
});

it('a review and a ruleset are given under house rules', async () => {
  const options = { trackLength: 20, enterOnAny: true, wellToll: 8, firstSeat: 0 };
  const game = await amira.createGame({ seats: ['me', 'bot:expert'], options });
  await amira.move(game, RESIGN);
  const { moves } = await amira.read(`/v1/games/${game.id}/review`);
  expect(moves[1].winProbability).toEqual((await analyse(options)).winProbability);

  const { reasons } = await amira.read('/v1/rulesets/hyena?wellToll=8');
  expect(reasons).toContainEqual({ code: 'well-toll', text: 'A mother needs 8 tabas to leave the well.' });
  expect((await amira.get('/v1/rulesets/hyena?wellToll=9')).body.detail).toContain('from 0 to 8');
});

it('the docs create a game as printed', async () => {
  const { stdout } = await run('bash', ['-e', '-c', bashBlocks(PAGE, server.url).join('')]);
  expect(readText(PAGE)).toContain(`\`\`\`text\n${stdout}\`\`\``);
});

describe('taba simulate', () => {
  const MIX = ['hyena', '--options', '{"wellToll":0}'];

  it('prints the same summary for the same seed, as the docs do, and no bar into a file', async () => {
    const { status, stdout, stderr } = await taba([
      'simulate',
      ...MIX,
      '--seats',
      'expert,random',
      '--seed',
      'nile',
    ]);
    expect([status, stderr]).toEqual([0, '']);
    expect(readText(PAGE)).toContain(`\`\`\`text\n${stdout}\`\`\``);
  });

  it('refuses a second --options, which would replace the first', async () => {
    expect(await taba(['simulate', ...MIX, '--options', '{"enterOnAny":true}'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('--options is given twice'),
    });
  });

  it('writes a row for each game, which is the game that a server plays with that seed', async () => {
    const { stdout, stderr } = await taba([
      'simulate',
      ...MIX,
      '--seats',
      'Casual bot:expert',
      '--games',
      '3',
      '--csv',
    ]);
    const [header, ...rows] = stdout
      .trimEnd()
      .split('\r\n')
      .map((line) => line.split(','));
    expect([header, rows.length]).toEqual([['game', 'first_seat', 'winner_seat', 'winner_bot', 'turns'], 3]);

    const seats = ['bot:casual', 'bot:expert'];
    const dice = seeded(`${/seed "(\w+)"/.exec(stderr)[1]} 3`);
    const game = await amira.createGame({ seats, options: { wellToll: 0 }, dice });
    const turns = (await amira.log(game)).filter(({ type, opening }) => type === 'throw' && !opening);
    expect(rows[2]).toEqual(
      [3, turns[0].seat, game.winner, seats[game.winner].slice(4), turns.length].map(String),
    );
  });
});
