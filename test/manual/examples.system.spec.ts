import { join } from 'node:path';
import { THROW } from '../support/api';
import { scratchFolder, serverDatabase } from '../support/database';
import { faultyProxy } from '../support/proxies';
import { ADMIN_KEY, operatorOf, WITH_OPERATOR } from '../support/operator';
import { launch, ROOT, run } from '../support/process';
import { neverDown, startServer } from '../support/server';
import { until } from '../support/waiting';

let url, anyone;

beforeAll(async () => {
  ({ url, api: anyone } = await startServer({ env: { RATE_LIMIT_PER_MINUTE: '' } }));
});

const tool = (name) => join(ROOT, 'node_modules/.bin', name);
const options = (input?) => ({ cwd: ROOT, env: { TABA_URL: url }, input });
const latestGame = async () => (await anyone.read('/v1/games?limit=1')).items[0];
const COMPLETED = { status: 'finished', result: { reason: 'completed' } };

describe('the examples', () => {
  it('the Postman collection plays a game and verifies its record, given only baseUrl', async () => {
    const { status, stdout } = await run(
      tool('newman'),
      ['run', 'examples/taba.postman_collection.json', '--env-var', `baseUrl=${url}`],
      options(),
    );
    expect([status, stdout]).toEqual([0, expect.stringMatching(/✓\s+The record and its dice are sound/)]);
    const game = await latestGame();
    expect(game).toMatchObject({ ...COMPLETED, options: { beads: 5 } });
    const sent = (await anyone.log(game)).filter(({ by, auto }) => by === 'player' && !auto);
    expect(sent.filter(({ type }) => type === 'throw')).toHaveLength(1);
    expect(sent.length).toBeGreaterThan(10);
  });

  it('the terminal game plays to its end, asking again after a bad answer', async () => {
    const { status, stdout } = await run('examples/terminal-game.sh', [], options('x\n9\n2\n'.repeat(500)));
    expect([status, stdout]).toEqual([0, expect.stringMatching(/ {2}2\) advance from \d+ to \d+.*has won/s)]);
    expect(await latestGame()).toMatchObject(COMPLETED);
    expect(await run('examples/terminal-game.sh', ['chess'], options())).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('ruleset must be'),
    });
  });

  it('the tournament plays a round robin of eight, one of whom never comes, on a closed server', async () => {
    const server = await startServer({
      env: { ...WITH_OPERATOR, SIGNUP: 'closed', ANONYMOUS_ACCESS: 'false', RATE_LIMIT_PER_MINUTE: '' },
    });
    const { status, stdout, stderr } = await run(
      tool('tsx'),
      [join(ROOT, 'examples/tournament/organiser.mts')],
      {
        cwd: scratchFolder(),
        env: { TABA_URL: server.url, ADMIN_KEY },
      },
    );
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toContain(
      'Valid records: 28, of which 28 have dice that follow from their seed. Not valid: 0.',
    );

    const operator = operatorOf(server);
    const games = await operator.all('/v1/games?status=finished');
    expect(
      new Set(
        games.map(({ seats }) =>
          seats
            .map(({ player }) => player.name)
            .sort()
            .join(),
        ),
      ).size,
    ).toBe(28);
    const table = [...stdout.matchAll(/^ *\d {2}(Entrant \d) +7 +(\d) +(\d)$/gm)].map(
      ([, name, won, missed]) => [name, Number(won), Number(missed)],
    );
    const winsOf = (name) => games.filter(({ seats, winner }) => seats[winner].player.name === name).length;
    expect(table).toEqual(table.map(([name]) => [name, winsOf(name), expect.any(Number)]));
    expect([table.length, table.at(-1)]).toEqual([8, ['Entrant 8', 0, 7]]);
    expect(await operator.all('/v1/admin/webhooks')).toEqual([]);
  });

  it('the chat bot plays by buttons in two pools, with pictures, a clock, standings and a score', async () => {
    const server = await startServer({
      database: await neverDown(await serverDatabase()),
      env: { ...WITH_OPERATOR, SIGNUP: 'closed', ANONYMOUS_ACCESS: 'false', RATE_LIMIT_PER_MINUTE: '' },
    });
    const demo = launch(tool('tsx'), ['examples/chat-bot/demo.mts'], {
      cwd: ROOT,
      env: { TABA_URL: server.url, ADMIN_KEY, TURN_SECONDS: '120' },
    });
    await until(() => demo.output.stdout.includes('Farid does not answer.') || demo.output.stderr);
    await server.skip(121_000);
    const { status, stdout, stderr } = await demo.exited;
    expect([status, stderr]).toEqual([0, '']);

    const messages = stdout.split(/^(?=\[)/m);
    expect(messages.filter((message) => !/a picture of \d{5,} bytes/.test(message))).toEqual([]);
    expect(messages[1]).toMatch(/Farid.* time.*Amira presses "Throw"/s);
    const operator = operatorOf(server);
    for (const pool of ['school', 'family']) {
      const [{ seats, winner, result }, ...others] = await operator.all(`/v1/games?pool=${pool}`);
      const [first, second] = await operator.all(`/v1/rulesets/hyena/leaderboard?pool=${pool}`);
      expect([others, result.reason, first.player.id]).toEqual([[], 'completed', seats[winner].player.id]);
      expect(messages.findLast((message) => message.startsWith(`[${pool}]`))).toContain(
        `\n1. ${first.player.name}: ${first.points}\n2. ${second.player.name}: ${second.points}\nThe winner against the runner-up, in this server: 1 to 0`,
      );
    }
  });

  it('the chat bot takes any name as plain text, and posts pictures at the public address', async () => {
    const server = await startServer({
      database: await neverDown(await serverDatabase()),
      env: WITH_OPERATOR,
    });
    const outside = await faultyProxy(server);
    const demo = launch(tool('tsx'), ['examples/chat-bot/demo.mts'], {
      cwd: ROOT,
      env: {
        TABA_URL: server.url,
        TABA_PUBLIC_URL: outside.url,
        ADMIN_KEY,
        TURN_SECONDS: '120',
        NAMES: `@everyone \\*,${'🎲'.repeat(60)},\u200b`,
      },
    });
    await until(() => /does not answer|cannot do/.test(demo.output.stdout) || demo.output.stderr);
    await server.skip(121_000);
    await until(
      () =>
        demo.output.stdout.includes('🎲 presses') ||
        /cannot do/.test(demo.output.stdout) ||
        demo.output.stderr,
    );
    const { stdout, stderr } = demo.output;
    await demo.stop();
    expect(stderr).toBe('');
    for (const name of ['@\u200beveryone \\*', `\u2068${'🎲'.repeat(50)}\u2069`, 'Player'])
      expect(stdout).toContain(`Your turn, ${name}.`);
    expect(outside.requests[0].url).toMatch(/^\/v1\/picture-links\/.*png/);
  });

  it('the bot plays a game of its own', async () => {
    expect(await run(tool('tsx'), ['examples/bot.mts'], options())).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('The game is finished'),
    });
    expect(await latestGame()).toMatchObject(COMPLETED);
  });

  it("the bot takes a seat in a person's game, and waits for its turn", async () => {
    const amira = await anyone.newPlayer();
    const game = await amira.createGame({ options: { firstSeat: 0 } });
    const bot = launch(tool('tsx'), ['examples/bot.mts', game.id], options());
    for (let turn = 0; turn < 3; turn++) {
      await until(async () => (await amira.game(game)).turn?.seat === 0);
      await amira.move(game, THROW);
    }
    await amira.move(game, { type: 'resign' });
    expect(await bot.exited).toMatchObject({ status: 0, stdout: expect.stringContaining('I won') });
  });
});
