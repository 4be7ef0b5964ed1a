// What each operation costs with 10,000 stored games and with 100,000, and at the start and end of a long game.
require('reflect-metadata');
const { WakeTimesRepository } = require('../dist/src/store/deadlines/wake-times.repository');
const { openDatabase } = require('../dist/src/platform/database/open-database');
const { STORE_SCHEMA } = require('../dist/src/store/store-schema');
const { connectTo, ENDLESS, PASS } = require('./clients');
const { ADMIN_KEY, AS_OPERATOR, postgresServer, query, startTaba } = require('./servers');
const { asStocked, stock } = require('./stock');
const { machine, percentile, printTable } = require('./support');

const SIZES = [10_000, 100_000];
const SAMPLES = 200;

async function site(postgres, size) {
  const databaseUrl = await postgres.newDatabase(`games_${size}`);
  const taba = await startTaba(databaseUrl, { settings: { ADMIN_KEYS: ADMIN_KEY } });
  await stock(taba.url, databaseUrl, size);
  const call = connectTo(taba.url);
  const column = async (sql) =>
    (await query(databaseUrl, `${sql} ORDER BY random() LIMIT ${SAMPLES}`)).rows.map(({ id }) => id);
  const [ids, activeIds, playerIds] = [
    await column(`SELECT id FROM games WHERE visibility = 'public'`),
    await column(`SELECT id FROM games WHERE visibility = 'public' AND status = 'active'`),
    await column(`SELECT id FROM players WHERE name = 'Player' AND id IN (
      SELECT player_id FROM memberships JOIN games ON games.id = game_id WHERE visibility = 'public')`),
  ];
  const active = [];
  for (const id of activeIds) active.push(await call(`/v1/games/${id}`));
  const heavyId = (await call('/v1/players/me', undefined, asStocked(0))).id;
  const sweeps = new WakeTimesRepository(
    (await openDatabase(STORE_SCHEMA, { databaseUrl, databasePoolSize: 1 })).source,
  );
  const { rows } = await query(databaseUrl, 'SELECT count(*) FROM moves');
  return { taba, databaseUrl, call, ids, active, playerIds, heavyId, sweeps, entries: Number(rows[0].count) };
}

const list =
  (filter, headersFor = () => undefined) =>
  (at, index) =>
    at.call(
      `/v1/games?${filter.replace('HEAVY', at.heavyId).replace('ANY', at.playerIds[index])}`,
      undefined,
      headersFor(index),
    );
const ordinary = (index) => asStocked(2 + 2 * index);
const heavy = () => asStocked(0);

function move({ call, active }, index) {
  const { id, legalMoves, seats, turn } = active[index];
  return call(`/v1/games/${id}/moves`, legalMoves[0], {
    ...AS_OPERATOR,
    'taba-player': seats[turn.seat].player.id,
  });
}

const OPERATIONS = {
  'a move': move,
  'read a game': (at, index) => at.call(`/v1/games/${at.ids[index]}`),
  'read its log': (at, index) => at.call(`/v1/games/${at.ids[index]}/moves`),
  list: list(''),
  'list, with a token': list('', ordinary),
  'list, as the operator': list('', () => AS_OPERATOR),
  'by ruleset and status': list('ruleset=hyena&status=active'),
  'rated, finding none': list('rated=true'),
  joinable: list('joinable=true', ordinary),
  'by metadata': list('metadata=round:1'),
  'by time': list(`until=${new Date(Date.now() - 20 * 3_600_000).toISOString()}`),
  'by player': list('playerId=ANY'),
  'heavy player: by player': list('playerId=HEAVY'),
  'heavy player: mine, with another': list('mine=true&playerId=ANY', heavy),
  'heavy player: invited': list('invited=true', heavy),
  'heavy player: joinable': list('joinable=true', heavy),
  'heavy player: myTurn': list('myTurn=true', heavy),
  'by player, with a token': list('playerId=ANY', ordinary),
  'by metadata, with a token': list('metadata=round:1', ordinary),
  'by player and common tag': list('playerId=ANY&metadata=round:1'),
  'mine, with common tag': list('mine=true&metadata=round:1', ordinary),
  'heavy player: by player and rare tag': list('playerId=HEAVY&metadata=prize:gold'),
  'heavy player: mine, with rare tag': list('mine=true&metadata=prize:gold', heavy),
  'heavy player: by player and common tag': list('playerId=HEAVY&metadata=round:1'),
  'heavy player: mine, with common tag': list('mine=true&metadata=round:1', heavy),
  // The worst case, which does grow: two long lists that alternate and have no game in common.
  "heavy player: by player and others' tag": list('playerId=HEAVY&metadata=league:other'),
  'deadline sweep': (at) => at.sweeps.findToWake(Date.now(), 50),
};

/** What a game costs on disk, indexes included. */
async function printStorage({ databaseUrl }, size) {
  const { rows } = await query(
    databaseUrl,
    `SELECT relname, reltuples, pg_total_relation_size(oid)::float AS bytes FROM pg_class
     WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace ORDER BY bytes DESC`,
  );
  const perGame = (bytes) => Math.round(bytes / size);
  printTable([
    ['for each game', 'rows', 'bytes'],
    ...rows
      .filter(({ bytes }) => perGame(bytes) >= 10)
      .map(({ relname, reltuples, bytes }) => [relname, (reltuples / size).toFixed(1), perGame(bytes)]),
    ['all tables', '', perGame(rows.reduce((sum, { bytes }) => sum + bytes, 0))],
  ]);
}

/** The server's memory as it exports every ended game. */
async function exportAll({ taba }) {
  const { body } = await fetch(`${taba.url}/v1/records`, { headers: AS_OPERATOR });
  const samples = [];
  const start = performance.now();
  let records = 0;
  for await (const chunk of body) {
    for (let at = -1; (at = chunk.indexOf(10, at + 1)) >= 0;)
      if (records++ % 20_000 === 0) samples.push([records, taba.megabytes()]);
  }
  const seconds = Math.round((performance.now() - start) / 1000);
  printTable([[`records exported, in ${seconds} s`, 'MB'], ...samples, [records, taba.megabytes()]]);
}

/** Median times. The subjects take turns, so that noise falls on all alike, and the first quarter is warm-up. */
async function compare(name, subjects, operation) {
  const times = subjects.map(() => []);
  for (let index = 0; index < SAMPLES; index++) {
    for (const [which, subject] of subjects.entries()) {
      const start = performance.now();
      await operation(subject, index);
      if (index >= SAMPLES / 4) times[which].push(performance.now() - start);
    }
  }
  const [small, large] = times.map((each) => percentile(each, 0.5));
  return [name, small.toFixed(2), large.toFixed(2), (large / small).toFixed(2)];
}

async function main() {
  const postgres = await postgresServer();
  console.log(`${machine()}, ${postgres.description}. One request at a time.\n`);
  const sites = [];
  for (const size of SIZES) sites.push(await site(postgres, size));
  const rows = [
    ['median ms', ...sites.map(({ entries }, index) => `${SIZES[index]} games, ${entries} entries`), 'ratio'],
  ];
  for (const [name, operation] of Object.entries(OPERATIONS))
    rows.push(await compare(name, sites, operation));
  printTable(rows);
  await printStorage(sites[1], SIZES[1]);

  const { call } = sites[1];
  const pass = ({ id }) => call(`/v1/games/${id}/moves`, PASS, asStocked(2));
  const create = () => call('/v1/games', ENDLESS, asStocked(2));
  const [short, long] = [await create(), await create()];
  for (let seq = 0; seq < 9000; seq += 2) await pass(long);
  printTable([
    ['median ms', 'entries 100 to 400', 'entries 9100 to 9400', 'ratio'],
    await compare('a move', [short, long], pass),
  ]);
  await exportAll(sites[1]);
  process.exit(0);
}

main();
