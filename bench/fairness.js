// One player's moves, while another caller does the worst that the default limits allow on each costly route, and
// while the service ends 2,000 games on time. Words pick rows by a part of their names:
//
//   npm run bench:fairness -- board.png
const { once } = require('node:events');
const { join } = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { Worker } = require('node:worker_threads');
const { gzipSync } = require('node:zlib');
const { connectTo, ENDLESS, PASS } = require('./clients');
const { cycleThroughMixes } = require('./every-mix');
const { ADMIN_KEY, AS_OPERATOR, finish, postgresServer, query, startTaba } = require('./servers');
const { asStocked, stock } = require('./stock');
const { isTiny, machine, percentile, printTable, sized } = require('./support');

const SECONDS = sized(4, 0.1);
const PAUSE_MS = 20;
const DEFAULT_LIMITS = { RATE_LIMIT_PER_MINUTE: '', STREAMS_PER_CALLER: '', ADMIN_KEYS: ADMIN_KEY };
/** The entries of the long game, which is as long as a game may be. */
const ENTRIES = sized(10_000, 40);
const CLOCKS = sized(2000, 5);
const RESIGNING = 'resigning against seven bots';
const PNGS_TIMED = sized(30, 1);
const WORDS = process.argv.slice(2);

const isPicked = (name) => WORDS.length === 0 || WORDS.some((word) => name.includes(word));

async function greedyWays(call) {
  const { id } = await call('/v1/games', ENDLESS, asStocked(2));
  const long = `/v1/games/${id}`;
  for (let seq = 4; seq < ENTRIES - 2; seq += 2) await call(`${long}/moves`, PASS, asStocked(2));
  await call(`${long}/moves`, { type: 'resign' }, asStocked(2));
  const record = JSON.stringify(await call(`${long}/record`));
  const pipelined = (path, count) => ({ unread: `GET ${path} HTTP/1.1\r\nHost: taba\r\n\r\n`.repeat(count) });
  const asking = (path, more) => ({ requests: [{ path, ...more }] });
  const inflating = (count) => ({
    body: gzipSync(`{"moves":[${'{},'.repeat(count)}{}]}`),
    headers: { 'content-encoding': 'gzip' },
  });
  const resignations = [];
  const againstBots = { ruleset: 'hyena', seats: ['me', ...Array(7).fill('bot:expert')] };
  while (isPicked(RESIGNING) && resignations.length < sized(150, 2)) {
    const game = await call('/v1/games', againstBots, asStocked(12));
    resignations.push({
      path: `/v1/games/${game.id}/moves`,
      body: '{"type":"resign"}',
      headers: asStocked(12),
    });
  }
  const manyAccounts = {
    requests: Array.from({ length: 100 }, (_, index) => ({
      path: '/v1/games?limit=1000',
      headers: asStocked(20 + index),
    })),
    connections: 100,
  };
  return {
    [RESIGNING]: { requests: resignations, isOnce: true },
    'as the operator, 32 reviews': { ...asking(`${long}/review`, { headers: AS_OPERATOR }), connections: 32 },
    'as the operator, 8 exports': { ...asking('/v1/records', { headers: AS_OPERATOR }), connections: 8 },
    'lists of 1,000 games, with 100 accounts': manyAccounts,
    "the same accounts, at the player's own address": { ...manyAccounts, localAddress: '127.0.0.1' },
    '?at= of a long game': asking(`${long}?at=${ENTRIES - 10}`),
    'its board.svg': asking(`${long}/board.svg?at=${ENTRIES - 10}`),
    'its board.png': asking(`${long}/board.png?at=${ENTRIES - 10}`),
    'the widest board.png': asking(`${long}/board.png?width=2000`),
    'its log, 1,000 at a time': asking(`${long}/moves?limit=1000`),
    'its stream from the start': { ...asking(`${long}/events?after=0`), connections: 100 },
    'its last frames': asking(`${long}/frames?after=${Math.max(ENTRIES - 1010, 0)}&limit=1000`),
    'its stream, with frames': { ...asking(`${long}/events?after=0&frames=true`), connections: 100 },
    'its review': asking(`${long}/review`),
    'its record': asking(`${long}/record`),
    'forking it': asking(`${long}/fork`, {
      body: JSON.stringify({ at: ENTRIES - 10 }),
      headers: asStocked(4),
    }),
    'verifying its record': asking('/v1/records/verify', { body: record }),
    'importing it': asking('/v1/games/import', { body: record, headers: asStocked(6) }),
    'lists of 1,000 games': asking('/v1/games?limit=1000'),
    'exporting all games': { ...asking('/v1/records', { headers: asStocked(8) }), connections: 100 },
    "a heavy player's stream from the start": {
      ...asking('/v1/players/me/events?after=0', { headers: asStocked(0) }),
      connections: 100,
    },
    'bodies that inflate to 4 MiB': asking('/v1/records/verify', inflating(1_390_000)),
    'bodies with the most values allowed': asking('/v1/records/verify', inflating(120_000)),
    'uploads that never finish': {
      unread: `POST /v1/records/verify HTTP/1.1\r\nHost: taba\r\nContent-Length: 4194304\r\n\r\n${' '.repeat(1e6)}`,
    },
    "Swagger UI's script": asking('/docs/swagger-ui-bundle.js'),
    'the contract, pipelined and unread': pipelined('/openapi.json', 100),
  };
}

/** Starts games whose clocks all run out within a second or so, and waits until they do. */
async function runOutClocks(call) {
  const deadline = Date.now() + sized(40_000, 2000);
  const players = (await call('/v1/players?limit=100')).items.map(({ id }) => `player:${id}`);
  for (let index = 0; index < CLOCKS; index++) {
    const seats = [players[index % 100], players[(index + 1) % 100]];
    const clock = { turnSeconds: Math.max(Math.ceil((deadline - Date.now()) / 1000), 1) };
    await call('/v1/games', { ruleset: 'hyena', seats, clock, autoJoin: true }, AS_OPERATOR);
  }
  await sleep(deadline - Date.now());
}

/** Any answer but a 201 ends the benchmark. */
async function timeMoves(call, player, seconds) {
  const { id } = await call('/v1/games', ENDLESS, player);
  const times = [];
  for (const end = performance.now() + seconds * 1000; performance.now() < end; await sleep(PAUSE_MS)) {
    const start = performance.now();
    await call(`/v1/games/${id}/moves`, PASS, player);
    times.push(performance.now() - start);
  }
  return { median: percentile(times, 0.5), slowest: percentile(times, 1) };
}

/** How long a PNG takes while the server has nothing else to do. The first also starts the drawing process. */
async function timePngs(url, call) {
  const rows = [['one PNG of', 'width', 'first ms', 'median ms', 'KB']];
  for (const ruleset of ['hyena', 'hounds-and-jackals']) {
    const { id } = await call('/v1/games', { ruleset, seats: ['me', 'me'] }, asStocked(10));
    for (const width of [1000, 2000]) {
      const times = [];
      let png;
      while (times.length < PNGS_TIMED) {
        const start = performance.now();
        const answer = await fetch(`${url}/v1/games/${id}/board.png?width=${width}`, {
          headers: asStocked(10),
        });
        if (!answer.ok) throw new Error(await answer.text());
        png = await answer.arrayBuffer();
        times.push(performance.now() - start);
      }
      const figures = [width, times[0], percentile(times, 0.5), png.byteLength / 1000];
      rows.push([ruleset, ...figures.map((figure) => figure.toFixed(0))]);
    }
  }
  printTable(rows);
  console.log();
}

async function main() {
  const postgres = await postgresServer();
  const databaseUrl = await postgres.newDatabase('taba');
  const taba = await startTaba(databaseUrl, { settings: DEFAULT_LIMITS });
  await stock(taba.url, databaseUrl, sized(10_000, 200));
  const call = connectTo(taba.url);
  const ways = await greedyWays(call);
  console.log(`${machine()}, ${postgres.description}.\n`);

  if (isPicked('one board.png')) await timePngs(taba.url, call);
  const quiet = await timeMoves(call, asStocked(10), SECONDS);
  const rowOf = (name, { median, slowest }, statuses) => [
    name,
    median.toFixed(1),
    (median / quiet.median).toFixed(1),
    slowest.toFixed(0),
    taba.megabytes(),
    JSON.stringify(statuses),
  ];
  const rows = [
    ['the greedy caller asks for', 'median ms', 'times quiet', 'slowest ms', 'MB', 'their answers'],
    rowOf('nothing', quiet, {}),
  ];
  for (const [index, [name, way]] of Object.entries(ways).entries()) {
    if (!isPicked(name)) continue;
    // A new address each time, whose limits are all unspent.
    const workerData = {
      url: taba.url,
      localAddress: `127.0.0.${2 + index}`,
      connections: 150,
      seconds: SECONDS,
      ...way,
      ...(isTiny && { connections: 1 }),
    };
    const worker = new Worker(join(__dirname, 'greedy-caller.js'), { workerData });
    await once(worker, 'online');
    const [times, [statuses]] = await Promise.all([
      timeMoves(call, asStocked(10), SECONDS),
      once(worker, 'message'),
    ]);
    rows.push(rowOf(name, times, statuses));
    await worker.terminate();
    await sleep(sized(700, 0));
  }
  const mixes = 'every mix of house rules';
  if (isPicked(mixes)) {
    const moving = (seconds) => timeMoves(call, asStocked(10), seconds);
    const { times, statuses } = await cycleThroughMixes(taba, asStocked(10), moving);
    rows.push(rowOf(mixes, times, statuses));
  }
  const clocks = `nothing, but ${CLOCKS} clocks run out`;
  if (isPicked(clocks)) {
    await runOutClocks(call);
    const times = await timeMoves(call, asStocked(10), SECONDS);
    const {
      rows: [ended],
    } = await query(
      databaseUrl,
      `SELECT count(*)::integer AS ended FROM games WHERE state -> 'result' ->> 'reason' = 'timeout'`,
    );
    rows.push(rowOf(clocks, times, ended));
  }
  printTable(rows);
}

main().then(finish);
