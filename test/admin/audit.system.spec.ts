import { join } from 'node:path';
import { playOut, THROW } from '../support/api';
import { scratchFolder } from '../support/database';
import { taba } from '../support/process';
import { startServer } from '../support/server';
import { together } from '../support/waiting';

it('taba audit finds a wrong cache, repairs it from the log, and cannot repair a wrong log', async () => {
  const { api, database, stop } = await startServer();
  const amira = await api.newPlayer();
  const games = await together(60, (index) =>
    amira.createGame({
      seats: [index % 2 ? 'bot:random' : 'me', 'bot:random'],
      options: { trackLength: 20 },
    }),
  );
  const { game } = await amira.move(games[0], THROW);
  await stop();
  const audit = (...flags) => taba(['audit', ...flags], database.env);

  await database.query(`
    UPDATE games SET state = '{}', seq = 1, wake_at = NULL WHERE id = '${game.id}';
    DELETE FROM memberships WHERE game_id = '${games[1].id}';
    DELETE FROM endings WHERE game_id = '${games[1].id}'`);
  const found = await audit();
  expect([found.status, found.stderr]).toEqual([1, expect.stringContaining('60/60 games')]);
  expect(found.stdout).toContain(`${game.id}: its cache differs from its log in seq, state, wakeAt\n`);
  expect(found.stdout).toContain(`${games[1].id}: its cache differs from its log in memberships, endings\n`);
  expect(await audit('--repair')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('With a difference: 2. Repaired: 2.'),
  });

  const again = await startServer({ database });
  expect(await again.api.game(game)).toEqual(game);
  await playOut(amira.at(again), game);
  await again.stop();
  await database.query(`INSERT INTO moves VALUES ('${game.id}', 9999, '{"type":"pass"}')`);
  expect(await audit('--repair')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/its log is damaged.*With a difference: 1. Repaired: 0/s),
  });
});

it('a command does no background work, and writes no heartbeat', async () => {
  const { api, database, stop } = await startServer();
  await (await api.newPlayer()).createGame();
  await stop();
  await database.query(`UPDATE games SET wake_at = '2020-01-01'; UPDATE presence SET seen_at = '2020-01-01'`);
  const stored = () =>
    Promise.all(['uptime', 'games', 'presence'].map((table) => database.query(`TABLE ${table}`)));
  const before = await stored();
  for (const line of ['audit', 'prune --ended-before 2020-01-01 --idle-guests'])
    expect(await taba(line.split(' '), database.env)).toMatchObject({ status: 0 });
  expect(await stored()).toEqual(before);
});

it('taba audit does not create a database at a mistyped path', async () => {
  expect(await taba(['audit'], { DATA_DIR: join(scratchFolder(), 'typo') })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no embedded database'),
  });
});
