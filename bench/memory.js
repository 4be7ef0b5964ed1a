// The most memory that the service takes while it starts, and what it holds when it has been idle for a while.
const { execFileSync } = require('node:child_process');
const { join } = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { finish, postgresServer, startTaba } = require('./servers');
const { machine, printTable, sized } = require('./support');

const IDLE_MS = sized(30_000, 0);
const SAMPLE_MS = 50;

/** Of all processes that run this build, since the service starts some of its own. */
const megabytesInAll = () =>
  execFileSync('ps', ['-eo', 'rss=,args='], { encoding: 'utf8' })
    .split('\n')
    .filter((line) => line.includes(join(__dirname, '../dist/src')))
    .reduce((sum, line) => sum + (parseInt(line) * 1024) / 1e6, 0);

async function main() {
  const postgres = await postgresServer();
  console.log(`${machine()}, ${postgres.description}.\n`);
  const rows = [['MB', 'peak while starting', 'idle']];
  for (const [name, databaseUrl] of [
    ['on a Postgres server', await postgres.newDatabase('taba')],
    ['embedded, at its first start'],
    ['embedded, at a later start'],
  ]) {
    let peak = 0;
    const sampler = setInterval(() => (peak = Math.max(peak, megabytesInAll())), SAMPLE_MS);
    const taba = await startTaba(databaseUrl);
    clearInterval(sampler);
    await sleep(IDLE_MS);
    rows.push([name, Math.round(peak), taba.megabytes()]);
    await taba.stop();
  }
  printTable(rows);
}

main().then(finish);
