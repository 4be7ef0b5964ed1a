import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { codeOf, playRound, THROW } from '../support/api';
import { holdTransactions, scratchFolder, serverDatabase } from '../support/database';
import { defer } from '../support/deferred';
import {
  importRecord,
  newUser,
  operatorOf,
  recordOf,
  resign,
  SOLO,
  WITH_OPERATOR,
} from '../support/operator';
import { launch, MAIN, preloading, QUICK_START, taba } from '../support/process';
import { HOUR, startServer } from '../support/server';
import { sleep, together, until } from '../support/waiting';

const env = { ...WITH_OPERATOR, DATABASE_TIMEOUT_MS: '60000' };
const EVERYTHING = ['--ended-before', 'now'];

let database, server, operator, amira, folder;

beforeAll(async () => {
  database = await serverDatabase();
  server = await startServer({ database, env });
  operator = operatorOf(server);
  amira = await newUser(operator);
});

beforeEach(() => (folder = scratchFolder()));

const startPrune = (args, preload = []) =>
  launch(process.execPath, [...QUICK_START, ...preloading(...preload), MAIN, 'prune', ...args], {
    env: database.env,
  });
const prune = (...args) => startPrune(args).exited;

const endedIds = async () =>
  (await database.query(`SELECT id FROM games WHERE status IN ('finished', 'aborted')`)).map(({ id }) => id);
const endedGame = async (player = amira, request = {}) =>
  resign(player, await player.createGame({ ...SOLO, ...request }));

function recordsIn(file) {
  const bytes = readFileSync(file);
  const lines = String(file.endsWith('.gz') ? gunzipSync(bytes) : bytes).split('\n');
  expect(lines.pop()).toBe('');
  return lines.map((line) => JSON.parse(line));
}

/** Enough games for three batches, copied in SQL from one. It returns the ids of all ended games. */
async function stock() {
  const { id } = await endedGame();
  const copies = (table, column) => `
    INSERT INTO ${table} SELECT (json_populate_record(t, json_build_object('${column}', copy))).*
    FROM ${table} t, copies WHERE ${column} = '${id}'`;
  await database.query(`
    CREATE TEMPORARY TABLE copies AS SELECT gen_random_uuid() AS copy FROM generate_series(1, 249);
    ${copies('games', 'id')};
    ${['moves', 'memberships', 'listings', 'endings'].map((table) => copies(table, 'game_id')).join(';')}`);
  return endedIds();
}

async function expectNoneLost(ids, file) {
  const [left, archived] = [await endedIds(), recordsIn(file).map(({ gameId }) => gameId)];
  expect(ids.filter((id) => !left.includes(id) && !archived.includes(id))).toEqual([]);
  return { left: left.length, archived: archived.length };
}

const moment = async () => {
  await sleep(5);
  const time = new Date(server.now()).toISOString();
  await sleep(5);
  return time;
};

it('removes what ended before the date and the idle guests, as its dry run said, and archives the records', async () => {
  const [idle, lapsed, playing, rated, rival] = await together(5, () => server.api.newPlayer());
  const user = await newUser(operator);
  const duel = await resign(
    rival,
    await playRound([rated, rival], await rival.join(await rated.createGame({ rated: true }))),
  );
  await endedGame(lapsed, { visibility: 'private', metadata: { round: '1' } });
  const record = JSON.stringify(await recordOf(amira, duel)).replaceAll(
    rival.id,
    '5f0c2b1e-8d47-4a39-b6e2-91c7d3a0f458',
  );
  await importRecord(amira, JSON.parse(record));
  const [live, slow] = [await playing.createGame(SOLO), await amira.createGame(SOLO)];
  const date = await moment();
  const exported = await fetch(`${server.url}/v1/records`, {
    headers: { Authorization: `Bearer ${operator.token}` },
  });
  const expected = await exported.text();
  await resign(amira, slow);
  const newcomer = await server.api.newPlayer();

  const archive = join(folder, 'old games.ndjson');
  const args = ['--ended-before', date, '--archive', archive, '--idle-guests'];
  expect(await prune(...args, '--dry-run')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(new RegExp(`before ${date}: 3\\.\n.*\nIdle guests to delete: 2\\.`)),
  });
  expect([(await endedIds()).length, readdirSync(folder)]).toEqual([4, []]);

  const { status, stdout, stderr } = await prune(...args);
  expect([status, stderr]).toEqual([0, expect.stringContaining('3/3 games')]);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { msg: 'Pruning begins', endedBefore: date, archive },
    { games: 3, guests: 2 },
  ]);
  expect([readFileSync(archive, 'utf8'), readdirSync(folder)]).toEqual([expected, ['old games.ndjson']]);
  expect(recordsIn(archive)).toMatchObject([
    { rated: true },
    { visibility: 'private', metadata: { round: '1' } },
    { imported: true, pool: null },
  ]);
  expect(await endedIds()).toEqual([slow.id]);
  await playing.move(live, THROW);
  for (const gone of [idle, lapsed]) {
    expect(codeOf(await gone.get('/v1/players/me'))).toBe('401 unauthenticated');
    expect((await amira.read(`/v1/players/${gone.id}`)).name).toBeNull();
  }
  for (const kept of [rated, rival, user, newcomer]) await kept.read('/v1/players/me');
});

it('refuses a date that is unreadable or to come, and an archive that it cannot add to', async () => {
  await endedGame();
  const [ids, notes] = [await endedIds(), join(folder, 'notes.txt')];
  writeFileSync(notes, 'Dear diary\n');
  for (const [args, message] of [
    ...['01/02/2030', '2030-02-30', '2030-01-31T25:00'].map((date) => [
      ['--ended-before', date],
      'is not a date',
    ]),
    [['--ended-before', '2962-01-01'], 'is in the future'],
    [[...EVERYTHING, '--archive', notes], 'is not a whole'],
    [
      [...EVERYTHING, '--archive', join(folder, 'typo', 'games.gz'), '--dry-run'],
      'its folder does not exist',
    ],
    [[...EVERYTHING, '--archive', ''], 'needs the name of a file'],
    [[...EVERYTHING, '--archive', '--dry-run'], '--archive needs a value'],
  ])
    expect(await prune(...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  expect([readdirSync(folder), readFileSync(notes, 'utf8')]).toEqual([['notes.txt'], 'Dear diary\n']);
  expect(await endedIds()).toEqual(ids);
});

it('loses no game and saves none twice when it is killed, before a removal or in the middle of a write', async () => {
  const ids = await stock();
  const archive = join(folder, 'games.ndjson.gz');
  const args = [...EVERYTHING, '--archive', archive];

  const hold = await holdTransactions(database, 'AFTER DELETE ON games');
  const held = startPrune(args);
  await hold.untilHeld();
  const rival = await prune(...args);
  await held.stop('SIGKILL');
  await hold.release();
  expect(rival).toMatchObject({ status: 1, stderr: expect.stringContaining('another taba prune') });
  expect(await expectNoneLost(ids, archive)).toEqual({ left: ids.length, archived: 100 });

  // The records that the next run makes differ from those that are saved.
  await amira.patch('/v1/players/me', { name: 'Renamed' });
  expect((await startPrune(args, ['kill-mid-write.js']).exited).status).toBe('SIGKILL');
  expect(() => recordsIn(archive)).toThrow('unexpected end');
  const cut = readFileSync(archive);
  expect([(await prune(...args, '--dry-run')).status, readFileSync(archive).equals(cut)]).toEqual([0, true]);

  expect((await prune(...args)).status).toBe(0);
  expect(await expectNoneLost(ids, archive)).toEqual({ left: 0, archived: ids.length });
  expect(await taba(['verify', archive])).toMatchObject({ status: 0 });
});

it('removes no batch that was not synced, and on SIGTERM finishes its batch and logs the total', async () => {
  const ids = await stock();
  const archive = join(folder, 'games.ndjson');
  const args = [...EVERYTHING, '--archive', archive];
  expect(await startPrune(args, ['failing-sync.js']).exited).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Cannot write to the archive'),
  });
  expect([(await endedIds()).length, readdirSync(folder)]).toEqual([250, []]);

  const hold = await holdTransactions(database, 'AFTER DELETE ON games');
  const held = startPrune(args);
  await hold.untilHeld();
  const stopped = held.stop('SIGTERM');
  await hold.release();
  const { status, stdout, stderr } = await stopped;
  const { left, archived } = await expectNoneLost(ids, archive);
  expect([status, stderr, left + archived]).toEqual([1, expect.stringContaining('Interrupted'), 250]);
  expect(stdout).toContain(`Games removed: ${archived}.`);
  await prune(...EVERYTHING);
});

const disk = scratchFolder();
const isMounted = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=4m', 'tmpfs', disk]).status === 0;
if (isMounted) defer(() => execFileSync('umount', ['--lazy', disk]));

// Mounting a small file system takes a right that not every machine grants.
(isMounted ? it : it.skip)(
  'stops at a full disk, with every removed game in an archive that verifies',
  async () => {
    const ids = await stock();
    const archive = join(disk, 'games.ndjson');
    const recordBytes = JSON.stringify(await recordOf(amira, { id: ids[0] })).length;
    // Room for a batch and a half.
    writeFileSync(join(disk, 'filler'), Buffer.alloc(4 * 2 ** 20 - 150 * recordBytes));
    expect(await prune(...EVERYTHING, '--archive', archive)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('Games removed: 100.'),
      stderr: expect.stringMatching(/^taba: Cannot write to the archive .*no space left/m),
    });
    expect(await expectNoneLost(ids, archive)).toEqual({ left: 150, archived: 100 });
    expect(await taba(['verify', archive])).toMatchObject({ status: 0 });

    writeFileSync(join(disk, 'filler'), '');
    expect((await prune(...EVERYTHING, '--archive', archive)).status).toBe(0);
    expect(await expectNoneLost(ids, archive)).toEqual({ left: 0, archived: 250 });
  },
);

it('leaves no file if it finds nothing to remove', async () => {
  writeFileSync(join(folder, 'empty.ndjson'), '');
  for (const name of ['new.gz', 'empty.ndjson'])
    expect((await prune('--ended-before', '2000-01-01', '--archive', join(folder, name))).status).toBe(0);
  expect(readdirSync(folder)).toEqual([]);
});

it('spares a guest who is just taking a seat', async () => {
  const guest = await server.api.newPlayer();
  const game = await amira.createGame();
  const hold = await holdTransactions(database, 'AFTER INSERT ON outbox', `NEW.type = 'game.started'`);
  const joining = guest.join(game);
  await hold.untilHeld();
  const pruning = prune(...EVERYTHING, '--idle-guests');
  await hold.untilBlockedOrDone(pruning);
  await hold.release();
  expect([(await joining).status, (await pruning).status]).toEqual(['active', 0]);
  await guest.read('/v1/players/me');
});

it('KEEP_ENDED_DAYS prunes old games on two instances at once, and no other game', async () => {
  const ids = await stock();
  const [recent, live] = [await endedGame(), await amira.createGame(SOLO)];
  const age = (gameIds, hours) =>
    database.query('UPDATE endings SET ended_at = $2 WHERE game_id = ANY ($1)', [
      gameIds,
      new Date(server.now() - hours * HOUR),
    ]);
  await Promise.all([age(ids, 49), age([recent.id], 47)]);

  const hold = await holdTransactions(database, 'AFTER DELETE ON games');
  const keepers = await together(2, () =>
    startServer({ database, env: { ...env, KEEP_ENDED_DAYS: '2', LOG_LEVEL: 'warn' } }),
  );
  await until(async () => (await hold.waiting()) === 2);
  await hold.release();
  await until(async () => (await endedIds()).length === 1);
  const log = (await Promise.all(keepers.map(({ stop }) => stop()))).map(({ stdout }) => stdout).join('');
  expect([...log.matchAll(/"games":(\d+)/g)].reduce((sum, [, count]) => sum + Number(count), 0)).toBe(
    ids.length,
  );
  expect(log).not.toContain('failed');
  expect(await endedIds()).toEqual([recent.id]);
  await amira.move(live, THROW);
  expect(await taba(['audit'], database.env)).toMatchObject({ status: 0 });
});
