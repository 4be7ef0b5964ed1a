// Starts what the benchmarks measure, each in a process of its own, and stops it all on exit.
const { execFileSync, spawn, spawnSync } = require('node:child_process');
const { once } = require('node:events');
const { mkdtempSync, openSync, readdirSync, readFileSync, rmSync } = require('node:fs');
const { createServer } = require('node:http');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { Client } = require('pg');
const { nginxArguments } = require('../scripts/temporary-nginx');
const { freePort, startPostgres } = require('../scripts/temporary-postgres');
const { isTiny } = require('./support');

const scratch = mkdtempSync(join(tmpdir(), 'taba-bench-'));
const cleanUps = [() => rmSync(scratch, { recursive: true, force: true })];
process.on('exit', () => cleanUps.reverse().forEach((cleanUp) => cleanUp()));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));

const stops = new Set();

/** Ends a benchmark. A process that was killed outright would not write its profile. */
async function finish() {
  await Promise.all([...stops].map((stop) => stop()));
  process.exit(0);
}

/** The CPU time of a process and its children, those that have ended included. Linux counts it in hundredths. */
function cpuSeconds(pid) {
  const statOf = (id) => readFileSync(`/proc/${id}/stat`, 'utf8').split(') ').at(-1).split(' ');
  const ticksOf = (id) =>
    statOf(id)
      .slice(11, 15)
      .reduce((sum, ticks) => sum + Number(ticks), 0);
  const { stdout } = spawnSync('ps', ['-o', 'pid=', '--ppid', String(pid)], { encoding: 'utf8' });
  return [pid, ...(stdout.match(/\d+/g) ?? [])].reduce((sum, id) => sum + ticksOf(id), 0) / 100;
}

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
    `SELECT current_setting('server_version') AS version, current_setting('fsync') AS fsync,
      split_part(pg_read_file('postmaster.pid'), E'\\n', 1) AS pid`,
  );
  const urlOf = (name) => postgres.url.replace(/postgres$/, name);
  const newDatabase = async (name) => {
    await query(postgres.url, `CREATE DATABASE ${name}`);
    return urlOf(name);
  };
  return {
    newDatabase,
    urlOf,
    pid: rows[0].pid,
    description: `Postgres ${rows[0].version.split(' ')[0]}, fsync ${rows[0].fsync}`,
  };
}

/** Starts a program that will answer on `port`, and waits until it does. */
async function startProcess(program, args, port, env, readyPath) {
  const url = `http://127.0.0.1:${port}`;
  const log = openSync(join(scratch, `${port}.log`), 'w');
  const child = spawn(program, args, {
    env: { PATH: process.env.PATH, ...env },
    stdio: ['ignore', log, 'inherit'],
  });
  cleanUps.push(() => child.kill('SIGKILL'));
  const exited = once(child, 'exit');
  const stop = () => (child.kill(), exited);
  stops.add(stop);
  while (
    !(await fetch(url + readyPath).then(
      ({ ok }) => ok,
      () => false,
    ))
  ) {
    if (child.exitCode !== null) throw new Error(`${args.at(-1)} did not start`);
    await sleep(100);
  }
  return {
    url,
    pid: child.pid,
    megabytes: () =>
      Math.round((Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) * 1024) / 1e6),
    descriptors: () => readdirSync(`/proc/${child.pid}/fd`).length,
    env,
    stop,
  };
}

async function startScript(script, env, readyPath) {
  const port = await freePort();
  const { BENCH_PROFILE } = process.env;
  const flags = BENCH_PROFILE ? ['--cpu-prof', `--cpu-prof-dir=${BENCH_PROFILE}`] : [];
  return startProcess(
    process.execPath,
    [...flags, script],
    port,
    { NODE_ENV: 'production', PORT: port, ...env },
    readyPath,
  );
}

async function startNginx(instances, edit) {
  const [folder, port] = [mkdtempSync(join(scratch, 'nginx-')), await freePort()];
  const ports = instances.map(({ url }) => new URL(url).port);
  return startProcess('nginx', nginxArguments(folder, port, ports, edit), port, {}, '/health/ready');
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
  const taba = await startScript(join(folder, 'dist/src/main.js'), env, '/health/ready');
  if (!isTiny) await awaitSolver(taba);
  return taba;
}

/** Waits for the solver's tables, so that building them is not measured and their memory is. */
async function awaitSolver({ url }) {
  const side = { waiting: 5, track: [], off: 0 };
  await fetch(`${url}/v1/rulesets/hounds-and-jackals/analysis`, {
    method: 'POST',
    body: JSON.stringify({ position: { sides: [side, side] }, seat: 0 }),
  });
  await sleep(1000);
}

const startPeer = (databaseUrl) =>
  startScript(join(__dirname, 'peer-server.js'), { DATABASE_URL: databaseUrl ?? '' }, '/games');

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
  cpuSeconds,
  finish,
  postgresServer,
  query,
  scratch,
  startNginx,
  startOperatedTaba,
  startPeer,
  startTaba,
};
