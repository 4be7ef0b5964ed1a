// pgbench on Taba's own append statement, one move to a statement: what the database alone can do.
require('reflect-metadata');
const { execFileSync } = require('node:child_process');
const { writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { APPEND } = require('../dist/src/games/writing/committer');
const { postgresProgram } = require('../scripts/temporary-postgres');
const { query, scratch } = require('./servers');

/** Needs a database in which games were played: it copies one, and appends two real entries at a time. */
async function writeLimit(url, clients, seconds) {
  const { rows } = await query(
    url,
    `SELECT id, state, (SELECT json_agg(entry) FROM moves WHERE game_id = id AND seq IN (games.seq - 1, games.seq)) AS moves FROM games WHERE status = 'active' ORDER BY seq DESC LIMIT 1`,
  );
  const [{ id, state, moves }] = rows;
  const salt = Date.now();
  await query(
    url,
    `INSERT INTO games (id, created_at, created_by, ruleset, visibility, setup, seed, seq, status, state)
     SELECT md5((client + ${salt})::text)::uuid, created_at, created_by, ruleset, visibility, setup, seed, 0, 'active', state
     FROM games, generate_series(0, $2 - 1) AS client WHERE id = $1`,
    [id, clients],
  );
  // pgbench would read a colon as the start of a variable.
  const literal = (value) => `replace('${JSON.stringify(value).replaceAll(':', '~')}', '~', chr(58))::json`;
  const change = `json_build_array(json_build_object('index', 0, 'id', md5((:client_id::bigint + ${salt})::text)::uuid, 'afterSeq', :seq::integer,
    'seq', :seq::integer + 2, 'status', 'active', 'state', ${literal(state)}, 'moves', ${literal(moves)}))`;
  const script = join(scratch, 'append.sql');
  // \gset fails the run unless the statement moved exactly one game.
  writeFileSync(
    script,
    `${APPEND.replace('$1', () => change)
      .replace('$2', 'now()')
      .replace('$3', 'NULL')} \\gset\n\\set seq :seq + 2\n`,
  );
  const output = execFileSync(
    postgresProgram('pgbench'),
    ['-n', '-M', 'prepared', '-D', 'seq=0', '-c', clients, '-T', seconds, '-f', script, url].map(String),
    { encoding: 'utf8' },
  );
  return Number(/tps = ([\d.]+)/.exec(output)[1]);
}

module.exports = { writeLimit };
