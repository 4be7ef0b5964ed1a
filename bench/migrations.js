// Upgrades a database of the stored format 2 that has 200,000 games, or the number given, and asks both health checks
// all the while. The games are copies of one rated game between two players. No migration reads a log, so none is copied.
const { execFileSync, spawn } = require('node:child_process');
const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { freePort, postgresProgram } = require('../scripts/temporary-postgres');
const { finish, postgresServer, query } = require('./servers');
const { machine, printTable, sized } = require('./support');

const GAMES = Number(process.argv[2] ?? sized(200_000, 20));
const FIXTURE = join(__dirname, '../test/fixtures/format-2');

/** There are half as many players as games, a fifth of them with an Arabic name. The newest tenth of the games have events. */
function multiply() {
  const { games, players } = JSON.parse(readFileSync(join(FIXTURE, 'expected.json'), 'utf8'));
  const [game, host, guest] = [games['hounds-finished'].id, ...players.map(({ profile }) => profile.id)];
  const recast = (value) =>
    `replace(replace(replace(${value}::text, '${game}', c.id::text), '${host}', host::text), '${guest}', guest::text)`;
  const playerOf = (column) =>
    `CASE ${column} WHEN '${host}' THEN host WHEN '${guest}' THEN guest ELSE ${column} END`;
  return `
    SET session_replication_role = replica;
    CREATE TEMPORARY TABLE copies AS
    SELECT n, gen_random_uuid() AS id, date_trunc('second', now()) - n * interval '1 minute' AS at,
      md5((n % ${GAMES / 2})::text)::uuid AS host, md5(((n + 1) % ${GAMES / 2})::text)::uuid AS guest
    FROM generate_series(1, ${GAMES}) AS n;
    INSERT INTO players (id, name, created_at)
    SELECT host, CASE n % 5 WHEN 0 THEN 'بدر ' ELSE 'Amira ' END || n, at FROM copies WHERE n <= ${GAMES / 2};
    INSERT INTO standings SELECT host, ruleset, played, won, drawn, rated_games, mu, sigma, rating + n / 1e6, opponents
    FROM copies, standings WHERE player_id = '${host}' AND rated_games > 0 AND n <= ${GAMES / 2};
    INSERT INTO games (id, created_at, created_by, ruleset, visibility, setup, seed, seq, status, state)
    SELECT c.id, at, host, ruleset, visibility, ${recast('setup')}::json, seed, seq, status, ${recast('state')}::json
    FROM copies c, games g WHERE g.id = '${game}';
    INSERT INTO memberships SELECT id, ${playerOf('player_id')}, plays, ruleset, status, at, at
    FROM copies, memberships WHERE game_id = '${game}';
    INSERT INTO listings SELECT id, ${playerOf('audience')}, ${playerOf('subject')}, shelf, ruleset, rated, at
    FROM copies, listings WHERE game_id = '${game}';
    INSERT INTO rating_changes SELECT ${playerOf('player_id')}, ruleset, n, id, c.at, before, after
    FROM copies c, rating_changes WHERE game_id = '${game}';
    INSERT INTO events SELECT 1000 * n + position, gen_random_uuid(), type, c.at, ${recast('data')}::json
    FROM copies c, events WHERE data ->> 'gameId' = '${game}' AND n <= ${GAMES / 10}`;
}

async function main() {
  const postgres = await postgresServer();
  const databaseUrl = await postgres.newDatabase('taba');
  const restore = ['-q', '-v', 'ON_ERROR_STOP=1', '-f', join(FIXTURE, 'database.sql'), databaseUrl];
  execFileSync(postgresProgram('psql'), restore);
  console.error(`Storing ${GAMES} games...`);
  for (const sql of [multiply(), 'VACUUM ANALYZE', 'CHECKPOINT']) await query(databaseUrl, sql);
  console.log(`${machine()}, ${postgres.description}.\n`);

  const port = await freePort();
  const taba = spawn(process.execPath, [join(__dirname, '../dist/src/main.js')], {
    env: { DATABASE_URL: databaseUrl, PORT: port },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  process.on('exit', () => taba.kill('SIGKILL'));
  let log = '';
  taba.stdout.on('data', (chunk) => (log += chunk));

  const statusOf = (check) =>
    fetch(`http://127.0.0.1:${port}/health/${check}`).then(
      ({ status }) => status,
      () => undefined,
    );
  const start = performance.now();
  let [answeredAt, longestSilence] = [start, 0];
  for (; (await statusOf('ready')) !== 200; await sleep(100)) {
    if (taba.exitCode !== null) throw new Error(log);
    longestSilence = Math.max(longestSilence, performance.now() - answeredAt);
    if ((await statusOf('live')) === 200) answeredAt = performance.now();
  }
  printTable([
    ['seconds', `${GAMES} games`],
    ['the migrations', /Upgraded the database in (\S+) s/.exec(log)[1]],
    ['from the start until ready', ((performance.now() - start) / 1000).toFixed(1)],
    ['longest without an answer from /health/live', (longestSilence / 1000).toFixed(1)],
  ]);
}

main().then(finish);
