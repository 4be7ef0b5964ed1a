// What a move costs on 1, 2 and 4 instances behind deploy/nginx.conf, with 32 games for each instance.
// With --at-random, the same again when nginx does not route by game. It reads /proc, and so needs Linux.
const { parseArgs } = require('node:util');
const { GAMES, playAtOnce, playBothRulesets } = require('./clients');
const { cpuSeconds, finish, postgresServer, startNginx, startTaba } = require('./servers');
const { machine, percentile, printTable, sized, spread } = require('./support');

const COUNTS = sized([1, 2, 4], [1, 2]);
/** For each instance. They share the cores, and each must make as many moves as one alone to compile its hot code. */
const FIRST_WARM_UP_SECONDS = sized(12, 0);
const WARM_UP_SECONDS = sized(3, 0);
const SECONDS = sized(5, 2);

const { values: flags } = parseArgs({
  options: { rounds: { type: 'string', default: sized('3', '1') }, 'at-random': { type: 'boolean' } },
});

const ROUTINGS = {
  'by game': undefined,
  ...(flags['at-random'] && { 'at random': (configuration) => configuration.replace(/^ *hash .*/m, '') }),
};

async function measure(url, instances, postgres) {
  const used = () => [instances.reduce((sum, { pid }) => sum + cpuSeconds(pid), 0), cpuSeconds(postgres.pid)];
  const samples = [];
  for (const seconds of [WARM_UP_SECONDS, WARM_UP_SECONDS + SECONDS])
    setTimeout(() => samples.push(used()), seconds * 1000);
  const games = GAMES * instances.length;
  const { rate } = await playAtOnce(url, playBothRulesets(), games, WARM_UP_SECONDS, SECONDS);
  const [before, after = used()] = samples;
  return [rate, ...after.map((seconds, index) => (1e6 * (seconds - before[index])) / (rate * SECONDS))];
}

async function main() {
  const postgres = await postgresServer();
  console.log(`${machine()}, ${postgres.description}. Medians of ${flags.rounds} rounds of ${SECONDS} s.\n`);
  const rows = [['instances', 'moves a second', 'service, µs', 'Postgres, µs', 'times the first row']];
  let first;
  for (const count of COUNTS) {
    const databaseUrl = await postgres.newDatabase(`instances_${count}`);
    const instances = [];
    while (instances.length < count) instances.push(await startTaba(databaseUrl));
    for (const [name, edit] of Object.entries(ROUTINGS).slice(0, count > 1 ? undefined : 1)) {
      const { url } = await startNginx(instances, edit);
      await playAtOnce(url, playBothRulesets(), GAMES * count, FIRST_WARM_UP_SECONDS * count, 0);
      const rounds = [];
      while (rounds.length < Number(flags.rounds)) rounds.push(await measure(url, instances, postgres));
      const columns = rounds[0].map((_, column) => rounds.map((round) => round[column]));
      const costs = columns.slice(1).map((column) => percentile(column, 0.5));
      first ??= costs;
      const ratios = costs.map((cost, index) => (cost / first[index]).toFixed(2)).join('; ');
      rows.push([`${count}, ${name}`, ...columns.map((column) => spread(column, 0)), ratios]);
    }
    await Promise.all(instances.map(({ stop }) => stop()));
  }
  printTable(rows);
}

main().then(finish);
