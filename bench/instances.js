// What a move costs on 1, 2 and 4 instances behind deploy/nginx.conf, with 32 games for each instance.
// With --at-random, the same again when nginx does not route by game. It reads /proc, and so needs Linux.
const { parseArgs } = require('node:util');
const { GAMES, playAtOnce, playBothRulesets } = require('./clients');
const { cpuSeconds, finish, postgresServer, startNginx, startTaba } = require('./servers');
const { machine, printTable, sized, spread } = require('./support');

const COUNTS = sized([1, 2, 4], [1, 2]);
/** For each instance. They share the cores, and each must make as many moves as one alone to compile its hot code. */
const FIRST_WARM_UP_SECONDS = sized(12, 0);
const WARM_UP_SECONDS = sized(4, 0);
const SECONDS = sized(5, 2);

const { values: flags } = parseArgs({
  options: { rounds: { type: 'string', default: sized('5', '1') }, 'at-random': { type: 'boolean' } },
});

const ROUTINGS = {
  'by game': undefined,
  ...(flags['at-random'] && { 'at random': (configuration) => configuration.replace(/^ *hash .*/m, '') }),
};

async function measure({ url, instances, postgres }) {
  const used = () => [instances.reduce((sum, { pid }) => sum + cpuSeconds(pid), 0), cpuSeconds(postgres.pid)];
  const samples = [];
  for (const seconds of [WARM_UP_SECONDS, WARM_UP_SECONDS + SECONDS])
    setTimeout(() => samples.push(used()), seconds * 1000);
  const games = GAMES * instances.length;
  const { rate } = await playAtOnce(url, playBothRulesets(), games, WARM_UP_SECONDS, SECONDS);
  const [before, after = used()] = samples;
  return [rate, ...after.map((seconds, index) => (1e6 * (seconds - before[index])) / (rate * SECONDS))];
}

/** A row for each routing. Each count of instances has a Postgres of its own, whose CPU time is then theirs alone. */
async function rowsFor(count) {
  const postgres = await postgresServer();
  const databaseUrl = await postgres.newDatabase('taba');
  const instances = [];
  while (instances.length < count) instances.push(await startTaba(databaseUrl));
  const rows = [];
  for (const [name, edit] of Object.entries(ROUTINGS).slice(0, count > 1 ? undefined : 1)) {
    const { url } = await startNginx(instances, edit);
    rows.push({ name: `${count}, ${name}`, url, instances, postgres, rounds: [] });
  }
  await playAtOnce(rows[0].url, playBothRulesets(), GAMES * count, FIRST_WARM_UP_SECONDS * count, 0);
  return rows;
}

async function main() {
  const rows = [];
  for (const count of COUNTS) rows.push(...(await rowsFor(count)));
  // Back and forth, so that a drift in the machine's speed favours nobody.
  for (let round = 0; round < Number(flags.rounds); round++)
    for (const row of round % 2 ? rows.toReversed() : rows) row.rounds.push(await measure(row));

  const [first] = rows;
  console.log(
    `${machine()}, ${first.postgres.description}. Medians of ${flags.rounds} rounds of ${SECONDS} s.\n`,
  );
  printTable([
    [
      'instances',
      'moves a second',
      'service, µs',
      'Postgres, µs',
      'service / first row',
      'Postgres / first row',
    ],
    ...rows.map(({ name, rounds }) => [
      name,
      ...[0, 1, 2].map((column) =>
        spread(
          rounds.map((figures) => figures[column]),
          0,
        ),
      ),
      ...[1, 2].map((column) =>
        spread(
          rounds.map((figures, round) => figures[column] / first.rounds[round][column]),
          2,
        ),
      ),
    ]),
  ]);
}

main().then(finish);
