// What each operation costs with 10,000 stored games and with 100,000, and at the start and end of a long game.
//
//   node bench/growth.js                          every part
//   node bench/growth.js operator player-export   only these: see PARTS
//   node bench/growth.js --games 40000            with 4,000 games and 40,000, the least that `games` and `inbox` need
require('reflect-metadata');
const { execFileSync } = require('node:child_process');
const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { parseArgs } = require('node:util');
const { StatsRepository } = require('../dist/src/admin/stats.repository');
const { WakeTimesRepository } = require('../dist/src/games/deadlines/wake-times.repository');
const { openDatabase } = require('../dist/src/platform/database/open-database');
const { DATABASE_SCHEMA } = require('../dist/src/app/database-schema');
const { postgresProgram } = require('../scripts/temporary-postgres');
const { connectTo, ENDLESS, PASS } = require('./clients');
const { ADMIN_KEY, AS_OPERATOR, finish, postgresServer, query, scratch, startTaba } = require('./servers');
const { asStocked, stock } = require('./stock');
const { machine, percentile, printTable, sized } = require('./support');

const SAMPLES = sized(200, 4);
const HOUR = 3_600_000;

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
  const { source } = await openDatabase(DATABASE_SCHEMA, { databaseUrl, databasePoolSize: 1 });
  const [sweeps, stats] = [new WakeTimesRepository(source), new StatsRepository(source)];
  const { rows } = await query(databaseUrl, 'SELECT count(*) FROM moves');
  const entries = Number(rows[0].count);
  const ranked = await column(
    `SELECT id FROM players JOIN standings ON player_id = id WHERE pool = 'large' AND NOT banned AND NOT is_bot`,
  );
  return { size, taba, databaseUrl, call, ids, active, playerIds, heavyId, ranked, sweeps, stats, entries };
}

const list =
  (filter, headersFor = () => undefined) =>
  (at, index) =>
    at.call(
      `/v1/games?${filter.replace('HEAVY', at.heavyId).replace('ANY', at.playerIds[index % at.playerIds.length])}`,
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
  'by time': list(`until=${new Date(Date.now() - 20 * HOUR).toISOString()}`),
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

const inbox = (filter, headersFor) => (at, index) =>
  at.call(`/v1/players/me/games?${filter}`, undefined, headersFor(index));

/** The place before every ended game. */
const ENDED_CURSOR = Buffer.from(`3 0 ${Date.now()} 00000000-0000-0000-0000-000000000000 0`).toString(
  'base64url',
);

const INBOX_OPERATIONS = {
  'a plain list of 20': list('limit=20', ordinary),
  'a plain list of 50': list('', ordinary),
  // Each of these replays its games' logs, and leaves the bookmarks that the next row finds.
  'inbox of 20, for the first time': inbox('', (index) => asStocked(3 + 2 * index)),
  'inbox of 20, again': inbox('', (index) => asStocked(3 + 2 * index)),
  'inbox of 50, with a quarter of all ended games': inbox('', () => asStocked(1)),
  'the same, in one ruleset': inbox('ruleset=hyena', () => asStocked(1)),
  // This one does grow: live games are sorted as they are read, and a fifth of all are this player's.
  'heavy player: first page': inbox('', heavy),
  'heavy player: ended games': inbox(`cursor=${ENDED_CURSOR}`, heavy),
  'several statuses': list('status=waiting,active'),
  'joinable and online': list('joinable=true&online=true', ordinary),
};

const asOperator = (path) => (at) => at.call(path, undefined, AS_OPERATOR);
const search = (text) => (at) => at.call(`/v1/players?q=${encodeURIComponent(text)}`);

/** A cursor from the middle of the names that start with "amira", which are nearly half of all. */
const DEEP_CURSOR = Buffer.from('00000000-0000-0000-0000-000000000000 amira 8').toString('base64url');

/** Five minutes, in which about 24 games ended. */
async function exportWindow({ taba }) {
  const [since, until] = [0, HOUR / 12].map((ms) => new Date(Date.now() - 1.25 * HOUR + ms).toISOString());
  const response = await fetch(`${taba.url}/v1/records?endedSince=${since}&endedUntil=${until}`, {
    headers: AS_OPERATOR,
  });
  if (!(await response.text()).includes('"moves"')) throw new Error('the window has no record');
}

async function countAll({ stats }) {
  const firstDay = new Date(Date.now() - 30 * 24 * HOUR);
  await stats.countPlayers(firstDay);
  await stats.countGames(firstDay);
}

const OPERATOR_OPERATIONS = {
  'players: common prefix': search('AM'),
  'players: in Cyrillic': search('иВА'),
  'players: finding none': search('%'),
  'players: a page deep in a search': (at) => at.call(`/v1/players?q=AM&cursor=${DEEP_CURSOR}`),
  'players: banned': asOperator('/v1/players?banned=true'),
  'players: banned, common prefix': asOperator('/v1/players?banned=true&q=AM'),
  'games: by creator': list('createdBy=ANY'),
  'games: by heavy creator': list('createdBy=HEAVY', () => asStocked(2)),
  'games: imported': list('imported=true'),
  'games: not imported': list('imported=false'),
  'records: a window of endings': exportWindow,
  stats: asOperator('/v1/admin/stats'),
  // This one does grow. An instance does it at most once a minute.
  'stats: counting afresh': countAll,
};

const leaders = (filter) => (at, index) =>
  at.call(`/v1/rulesets/hyena/leaderboard?${filter.replace('ANY', at.ranked[index])}`);
const opponentsIn = ({ active }, index) => active[index].seats.map(({ player }) => player.id);

const COMMUNITY_OPERATIONS = {
  'leaderboard: a small pool': leaders('pool=small'),
  'leaderboard: a pool of all players': leaders('pool=large'),
  'leaderboard: its people': leaders('pool=large&isBot=false'),
  'leaderboard: its bots': leaders('pool=large&isBot=true'),
  'leaderboard: around any player': leaders('pool=large&around=ANY'),
  'leaderboard: around, among people': leaders('pool=large&isBot=false&around=ANY'),
  versus: (at, index) => at.call(`/v1/players/${opponentsIn(at, index).join('/versus/')}`),
  'versus the heavy player': (at, index) =>
    at.call(`/v1/players/${at.heavyId}/versus/${opponentsIn(at, index)[1]}`),
  'games: by two players': (at, index) =>
    at.call(`/v1/games?playerId=${opponentsIn(at, index).join('&opponentId=')}`),
};

/** What a game costs on disk, indexes included. */
async function printStorage({ databaseUrl, size }) {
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

/** The server's memory as it sends an export. */
async function printExport({ taba }, path, linesBetweenSamples) {
  const { body, status } = await fetch(taba.url + path, { headers: AS_OPERATOR });
  if (status !== 200) throw new Error(`${path} answered ${status}`);
  const samples = [];
  const start = performance.now();
  let [lines, bytes] = [0, 0];
  const sample = () => samples.push([lines, Math.round(bytes / 1e6), taba.megabytes()]);
  for await (const chunk of body) {
    bytes += chunk.length;
    for (let at = -1; (at = chunk.indexOf(10, at + 1)) >= 0; lines++)
      if (lines % linesBetweenSamples === 0) sample();
  }
  sample();
  const seconds = Math.round((performance.now() - start) / 1000);
  printTable([[`lines of ${path}, in ${seconds} s`, 'MB sent', 'MB of memory'], ...samples]);
}

/** The nightly load of docs/sql.md, for yesterday. */
async function printNightlyLoad({ databaseUrl, entries }) {
  const [input] = /SET TIME ZONE[^`]+/.exec(readFileSync(join(__dirname, '../docs/sql.md'), 'utf8'));
  const day = new Date(Date.now() - 24 * HOUR).toISOString().slice(0, 10);
  const sql = `SELECT seq_tup_read + idx_tup_fetch AS read FROM pg_stat_user_tables WHERE relname = 'moves'`;
  const rowsRead = async () => {
    // Postgres counts a little late.
    await sleep(sized(11_000, 0));
    return (await query(databaseUrl, sql)).rows[0].read;
  };
  const before = await rowsRead();
  const start = performance.now();
  execFileSync(postgresProgram('psql'), [databaseUrl, '-v', 'ON_ERROR_STOP=1', '-v', `day=${day}`], {
    input,
    cwd: scratch,
  });
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  const rowsIn = (file) => parseInt(execFileSync('wc', ['-l', join(scratch, file)])) - 1;
  printTable([
    ['', 'games', 'entries', 'seconds', 'rows of the log read', 'of'],
    [
      'the nightly load',
      rowsIn('games.csv'),
      rowsIn('moves.csv'),
      seconds,
      (await rowsRead()) - before,
      entries,
    ],
  ]);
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

const compareAll = (operations) => async (sites) => {
  const rows = [
    ['median ms', ...sites.map(({ size, entries }) => `${size} games, ${entries} entries`), 'ratio'],
  ];
  for (const [name, operation] of Object.entries(operations))
    rows.push(await compare(name, sites, operation));
  printTable(rows);
};

async function compareLongGame({ call }) {
  const pass = ({ id }) => call(`/v1/games/${id}/moves`, PASS, asStocked(2));
  const create = () => call('/v1/games', ENDLESS, asStocked(2));
  const [short, long] = [await create(), await create()];
  for (let seq = 0; seq < sized(9000, 10); seq += 2) await pass(long);
  printTable([
    ['median ms', 'entries 100 to 400', 'entries 9100 to 9400', 'ratio'],
    await compare('a move', [short, long], pass),
  ]);
}

/** Each is given the small site and the large one. */
const PARTS = {
  games: compareAll(OPERATIONS),
  inbox: compareAll(INBOX_OPERATIONS),
  operator: compareAll(OPERATOR_OPERATIONS),
  communities: compareAll(COMMUNITY_OPERATIONS),
  storage: ([, large]) => printStorage(large),
  'nightly-load': ([, large]) => printNightlyLoad(large),
  'long-game': ([, large]) => compareLongGame(large),
  export: ([, large]) => printExport(large, '/v1/records', 20_000),
  'export-by-ending': ([, large]) => printExport(large, '/v1/records?endedSince=2000-01-01', 20_000),
  'player-export': ([, large]) => printExport(large, `/v1/admin/players/${large.heavyId}/export`, 4000),
};

async function main() {
  const { values, positionals } = parseArgs({
    options: { games: { type: 'string', default: sized('100000', '2000') } },
    allowPositionals: true,
  });
  const names = positionals.length > 0 ? positionals : Object.keys(PARTS);
  const size = Number(values.games);
  if (!names.every((name) => Object.hasOwn(PARTS, name)) || !(size > 0 && size % 200 === 0)) {
    console.error(`Usage: growth.js [--games MULTIPLE_OF_200] [${Object.keys(PARTS).join('] [')}]`);
    process.exit(1);
  }
  const postgres = await postgresServer();
  console.log(`${machine()}, ${postgres.description}. One request at a time.\n`);
  const sites = [await site(postgres, size / 10), await site(postgres, size)];
  for (const name of names) await PARTS[name](sites);
}

main().then(finish);
