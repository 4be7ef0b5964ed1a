// Acknowledged move requests a second: Taba beside boardgame.io, on one Postgres. Arguments pick rows by a word.
const { playPeer, playTaba } = require('./clients');
const { postgresServer, startPeer, startTaba } = require('./servers');
const { machine, percentile, printTable } = require('./support');
const { writeLimit } = require('./write-limit');

const GAMES = 32;
const WARM_UP_SECONDS = 8;
const SECONDS = 15;

/** Each game sends its next move when the last is acknowledged. Starting new games takes time but counts for nothing. */
async function measure(server, play) {
  const start = performance.now() + WARM_UP_SECONDS * 1000;
  const end = start + SECONDS * 1000;
  const latencies = [];
  const timed = async (request) => {
    const sent = performance.now();
    await request();
    const now = performance.now();
    if (now > start && now <= end) latencies.push(now - sent);
    return now < end;
  };
  await Promise.all(Array.from({ length: GAMES }, (_, table) => play(server.url, timed, table)));
  const figures = {
    rate: latencies.length / SECONDS,
    p50: percentile(latencies, 0.5),
    p99: percentile(latencies, 0.99),
    megabytes: server.megabytes(),
  };
  await server.stop();
  return figures;
}

const taba = (withKeys) => (url, timed, table) =>
  playTaba(url, timed, { ruleset: table % 2 ? 'hyena' : 'hounds-and-jackals', withKeys });

async function main() {
  const postgres = await postgresServer();
  const tabaUrl = await postgres.newDatabase('taba');
  const runs = {
    'Taba, Postgres': async () => measure(await startTaba(tabaUrl), taba(false)),
    'Taba, Postgres, with keys': async () => measure(await startTaba(tabaUrl), taba(true)),
    'Taba, embedded': async () => measure(await startTaba(), taba(false)),
    'boardgame.io, Postgres': async () =>
      measure(await startPeer(await postgres.newDatabase('peer')), playPeer),
    'boardgame.io, in memory': async () => measure(await startPeer(), playPeer),
    'pgbench, one move a statement': async () => ({ rate: await writeLimit(tabaUrl, GAMES, SECONDS) }),
  };
  console.log(
    `${machine()}, ${postgres.description}. ${GAMES} games, ${SECONDS} s after ${WARM_UP_SECONDS} s of warm-up.\n`,
  );

  const words = process.argv.slice(2);
  const results = new Map();
  for (const [name, run] of Object.entries(runs)) {
    if (words.length > 0 && !words.some((word) => name.endsWith(word))) continue;
    console.error(`Measuring ${name}...`);
    results.set(name, await run());
  }
  const ratio = (rate, name) => (results.has(name) ? (rate / results.get(name).rate).toFixed(2) : '');
  printTable([
    ['', 'moves/s', 'p50 ms', 'p99 ms', 'MB', 'x peer on Postgres', 'x peer in memory'],
    ...[...results].map(([name, { rate, p50, p99, megabytes }]) => [
      name,
      Math.round(rate),
      p50?.toFixed(1) ?? '',
      p99?.toFixed(1) ?? '',
      megabytes ?? '',
      ratio(rate, 'boardgame.io, Postgres'),
      ratio(rate, 'boardgame.io, in memory'),
    ]),
  ]);
  process.exit(0);
}

main();
