// Starts what the benchmarks measure, each in a process of its own, and stops it all on exit.
const { execFileSync, spawn } = require('node:child_process');
const { mkdtempSync, openSync, readdirSync, rmSync } = require('node:fs');
const { createServer } = require('node:http');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { Client } = require('pg');
const { freePort, startPostgres } = require('../scripts/temporary-postgres');

const scratch = mkdtempSync(join(tmpdir(), 'taba-bench-'));
const cleanUps = [() => rmSync(scratch, { recursive: true, force: true })];
process.on('exit', () => cleanUps.reverse().forEach((cleanUp) => cleanUp()));
process.on('SIGINT', () => process.exit(130));

async function query(url, sql, values) {
  const client = new Client(url);
  await client.connect();
  return client.query(sql, values).finally(() => client.end());
}

/** Postgres with its default settings, which include fsync and synchronous commit. */
async function postgresServer() {
  const postgres = await startPostgres();
  cleanUps.push(postgres.remove);
  const { rows } = await query(
    postgres.url,
    `SELECT current_setting('server_version') AS version, current_setting('fsync') AS fsync`,
  );
  const urlOf = (name) => postgres.url.replace(/postgres$/, name);
  const newDatabase = async (name) => {
    await query(postgres.url, `CREATE DATABASE ${name}`);
    return urlOf(name);
  };
  return {
    newDatabase,
    urlOf,
    description: `Postgres ${rows[0].version.split(' ')[0]}, fsync ${rows[0].fsync}`,
  };
}

async function startProcess(script, env, readyPath) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const flags = process.env.BENCH_PROFILE
    ? ['--cpu-prof', `--cpu-prof-dir=${process.env.BENCH_PROFILE}`]
    : [];
  const log = openSync(join(scratch, `${port}.log`), 'w');
  const child = spawn(process.execPath, [...flags, script], {
    env: { PATH: process.env.PATH, NODE_ENV: 'production', PORT: port, ...env },
    stdio: ['ignore', log, 'inherit'],
  });
  cleanUps.push(() => child.kill('SIGKILL'));
  while (
    !(await fetch(url + readyPath).then(
      ({ ok }) => ok,
      () => false,
    ))
  ) {
    if (child.exitCode !== null) throw new Error(`${script} did not start`);
    await sleep(100);
  }
  return {
    url,
    pid: child.pid,
    megabytes: () =>
      Math.round((Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) * 1024) / 1e6),
    descriptors: () => readdirSync(`/proc/${child.pid}/fd`).length,
    env,
    stop: () => new Promise((resolve) => child.on('exit', resolve).kill()),
  };
}

/** Default settings, but for limits so high that they are counted and never reached. No URL: the embedded database. */
async function startTaba(databaseUrl, { folder = join(__dirname, '..'), settings = {} } = {}) {
  const env = {
    DATABASE_URL: databaseUrl ?? '',
    DATA_DIR: join(scratch, 'data'),
    RATE_LIMIT_PER_MINUTE: '1000000000',
    STREAMS_PER_CALLER: '10000',
    ...settings,
  };
  const taba = await startProcess(join(folder, 'dist/src/main.js'), env, '/health/ready');
  // Waits for the solver's tables, so that building them is not measured and their memory is.
  const side = { waiting: 5, track: [], off: 0 };
  await fetch(`${taba.url}/v1/rulesets/hounds-and-jackals/analysis`, {
    method: 'POST',
    body: JSON.stringify({ position: { sides: [side, side] }, seat: 0 }),
  });
  await sleep(1000);
  return taba;
}

const startPeer = (databaseUrl) =>
  startProcess(join(__dirname, 'peer-server.js'), { DATABASE_URL: databaseUrl ?? '' }, '/games');

const ADMIN_KEY = 'the-operator-of-a-benchmark-0123456789';
const AS_OPERATOR = { authorization: `Bearer ${ADMIN_KEY}` };

/** Taba with an admin key, and a webhook that takes every event. */
async function startOperatedTaba(databaseUrl) {
  const taba = { ...(await startTaba(databaseUrl, { settings: { ADMIN_KEYS: ADMIN_KEY } })), delivered: 0 };
  const port = await freePort();
  createServer((request, response) => {
    taba.delivered++;
    request.resume();
    response.writeHead(204).end();
  }).listen(port, '127.0.0.1');
  const body = JSON.stringify({ url: `http://127.0.0.1:${port}` });
  const { ok } = await fetch(`${taba.url}/v1/admin/webhooks`, { method: 'POST', headers: AS_OPERATOR, body });
  if (!ok) throw new Error('the webhook was refused');
  return taba;
}

module.exports = {
  ADMIN_KEY,
  AS_OPERATOR,
  postgresServer,
  query,
  scratch,
  startOperatedTaba,
  startPeer,
  startTaba,
};
