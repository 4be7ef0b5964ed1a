// Acknowledged move requests a second: Taba beside boardgame.io, on one Postgres.
// Words pick rows by how their names end. Each --against FOLDER adds another built checkout of Taba.
const { resolve } = require('node:path');
const { parseArgs } = require('node:util');
const { playPeer, playTaba } = require('./clients');
const { AS_OPERATOR, postgresServer, startOperatedTaba, startPeer, startTaba } = require('./servers');
const { machine, percentile, printTable } = require('./support');
const { writeLimit } = require('./write-limit');

const GAMES = 32;
const FIRST_WARM_UP_SECONDS = 6;
/** A process that has idled has shrunk its heap, and takes a while to reach its pace again. */
const WARM_UP_SECONDS = 4;
const SECONDS = 5;

const { values: flags, positionals: words } = parseArgs({
  allowPositionals: true,
  options: {
    against: { type: 'string', multiple: true, default: [] },
    rounds: { type: 'string', default: '5' },
  },
});

/** Each game sends its next move when the last is acknowledged. Starting new games takes time but counts for nothing. */
async function measure(url, play, warmUpSeconds, counts) {
  const start = performance.now() + warmUpSeconds * 1000;
  const end = start + SECONDS * 1000;
  const latencies = [];
  const timed = async (request) => {
    const sent = performance.now();
    const answer = await request();
    const now = performance.now();
    if (now > start && now <= end && counts(answer)) latencies.push(now - sent);
    return now < end;
  };
  await Promise.all(Array.from({ length: GAMES }, (_, table) => play(url, timed, table)));
  return {
    rate: latencies.length / SECONDS,
    p50: percentile(latencies, 0.5),
    p99: percentile(latencies, 0.99),
  };
}

/** A server that is started once, and idles while the others have their turn. */
function contestant(start, play, counts = () => true) {
  let server;
  return async () => {
    const warmUpSeconds = server ? WARM_UP_SECONDS : FIRST_WARM_UP_SECONDS;
    server ??= await start();
    return { ...(await measure(server.url, play, warmUpSeconds, counts)), megabytes: server.megabytes() };
  };
}

const taba = (manner) => (url, timed, table) =>
  playTaba(url, timed, { ruleset: table % 2 ? 'hyena' : 'hounds-and-jackals', ...manner });

function contestantsOn(postgres) {
  const onPostgres = (name, options) => async () => startTaba(await postgres.newDatabase(name), options);
  return {
    'Taba, Postgres': contestant(onPostgres('taba'), taba()),
    ...Object.fromEntries(
      flags.against.map((folder, index) => [
        `${folder}: Taba, Postgres`,
        contestant(onPostgres(`other_${index}`, { folder: resolve(folder) }), taba()),
      ]),
    ),
    'Taba, Postgres, with keys': contestant(onPostgres('keys'), taba({ withKeys: true })),
    'Taba, Postgres, as operator with a webhook': contestant(
      async () => startOperatedTaba(await postgres.newDatabase('operated')),
      taba({ asOperator: AS_OPERATOR }),
    ),
    ...Object.fromEntries(
      ['hyena', 'hounds-and-jackals'].map((ruleset, index) => [
        `Taba, Postgres, whole games of ${ruleset}`,
        contestant(
          onPostgres(`whole_${index}`),
          taba({ ruleset, until: 'choice' }),
          ({ status }) => status === 'finished',
        ),
      ]),
    ),
    'Taba, embedded': contestant(startTaba, taba()),
    'boardgame.io, Postgres': contestant(async () => startPeer(await postgres.newDatabase('peer')), playPeer),
    'boardgame.io, in memory': contestant(startPeer, playPeer),
    'pgbench, one move a statement': async () => ({
      rate: await writeLimit(postgres.urlOf('taba'), GAMES, SECONDS),
    }),
  };
}

function spread(values, digits) {
  const [median, low, high] = [0.5, 0, 1].map((share) => percentile(values, share).toFixed(digits));
  return `${median} (${low} to ${high})`;
}

function report(results) {
  const [first] = results.values();
  const median = (rounds, figure, digits) =>
    rounds[0][figure] === undefined
      ? ''
      : percentile(
          rounds.map((round) => round[figure]),
          0.5,
        ).toFixed(digits);
  printTable([
    ['', 'a second', 'p50 ms', 'p99 ms', 'MB', 'first row / this, round by round'],
    ...[...results].map(([name, rounds]) => [
      name,
      spread(
        rounds.map(({ rate }) => rate),
        0,
      ),
      median(rounds, 'p50', 1),
      median(rounds, 'p99', 1),
      median(rounds, 'megabytes', 0),
      spread(
        rounds.map(({ rate }, round) => first[round].rate / rate),
        2,
      ),
    ]),
  ]);
}

async function main() {
  const postgres = await postgresServer();
  const picked = Object.entries(contestantsOn(postgres)).filter(
    ([name]) => words.length === 0 || words.some((word) => name.endsWith(word)),
  );
  console.log(
    `${machine()}, ${postgres.description}. ${GAMES} games; medians of ${flags.rounds} rounds of ${SECONDS} s.\n`,
  );

  const results = new Map(picked.map(([name]) => [name, []]));
  for (let round = 0; round < Number(flags.rounds); round++) {
    console.error(`Round ${round + 1}...`);
    // Back and forth, so that a drift in the machine's speed favours nobody.
    for (const [name, run] of round % 2 ? picked.toReversed() : picked) results.get(name).push(await run());
  }
  report(results);
  process.exit(0);
}

main();
