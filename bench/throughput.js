// Acknowledged move requests a second: Taba beside boardgame.io, on one Postgres.
// Words pick rows by how their names end. Each --against FOLDER adds another built checkout of Taba.
const { resolve } = require('node:path');
const { parseArgs } = require('node:util');
const { GAMES, playAtOnce, playBothRulesets, playPeer } = require('./clients');
const { AS_OPERATOR, finish, postgresServer, startOperatedTaba, startPeer, startTaba } = require('./servers');
const { machine, percentile, printTable, spread, sized } = require('./support');
const { writeLimit } = require('./write-limit');

const FIRST_WARM_UP_SECONDS = sized(6, 0);
/** A process that has idled has shrunk its heap, and takes a while to reach its pace again. */
const WARM_UP_SECONDS = sized(4, 0);
const SECONDS = sized(5, 1);

const { values: flags, positionals: words } = parseArgs({
  allowPositionals: true,
  options: {
    against: { type: 'string', multiple: true, default: [] },
    rounds: { type: 'string', default: sized('5', '1') },
  },
});

/** A server that is started once, and idles while the others have their turn. */
function contestant(start, play, counts) {
  let server;
  return async () => {
    const warmUpSeconds = server ? WARM_UP_SECONDS : FIRST_WARM_UP_SECONDS;
    server ??= await start();
    const figures = await playAtOnce(server.url, play, GAMES, warmUpSeconds, SECONDS, counts);
    return { ...figures, megabytes: server.megabytes() };
  };
}

function contestantsOn(postgres) {
  const onPostgres = (name, options) => async () => startTaba(await postgres.newDatabase(name), options);
  return {
    'Taba, Postgres': contestant(onPostgres('taba'), playBothRulesets()),
    ...Object.fromEntries(
      flags.against.map((folder, index) => [
        `${folder}: Taba, Postgres`,
        contestant(onPostgres(`other_${index}`, { folder: resolve(folder) }), playBothRulesets()),
      ]),
    ),
    'Taba, Postgres, with keys': contestant(onPostgres('keys'), playBothRulesets({ withKeys: true })),
    'Taba, Postgres, as operator with a webhook': contestant(
      async () => startOperatedTaba(await postgres.newDatabase('operated')),
      playBothRulesets({ asOperator: AS_OPERATOR }),
    ),
    ...Object.fromEntries(
      ['hyena', 'hounds-and-jackals'].map((ruleset, index) => [
        `Taba, Postgres, whole games of ${ruleset}`,
        contestant(
          onPostgres(`whole_${index}`),
          playBothRulesets({ ruleset, until: 'choice' }),
          ({ status }) => status === 'finished',
        ),
      ]),
    ),
    'Taba, embedded': contestant(startTaba, playBothRulesets()),
    'boardgame.io, Postgres': contestant(async () => startPeer(await postgres.newDatabase('peer')), playPeer),
    'boardgame.io, in memory': contestant(startPeer, playPeer),
    'pgbench, one move a statement': async () => ({
      rate: await writeLimit(postgres.urlOf('taba'), GAMES, SECONDS),
    }),
  };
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
}

main().then(finish);
