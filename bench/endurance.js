// Memory and descriptors over many moves, with streams, reads and a webhook, on Postgres and on the embedded database
// side by side. Then an audit of each. An argument scales the counts: 0.1 runs a tenth.
const { execFile } = require('node:child_process');
const { join } = require('node:path');
const { promisify } = require('node:util');
const { request } = require('undici');
const { GAMES, playTaba } = require('./clients');
const { finish, postgresServer, startOperatedTaba } = require('./servers');
const { machine, printTable, sized } = require('./support');

const SCALE = Number(process.argv[2] ?? sized(1, 0.0005));
const STREAMED_GAMES = 2;
const MOVES_PER_READ = 50;
const SAMPLES = 10;

async function endure(name, taba, goal) {
  const seen = { moves: 0, reads: 0, streams: 0 };
  const drain = async (path, kind) => {
    const { statusCode, body } = await request(taba.url + path);
    if (statusCode !== 200) throw new Error(`${path}: ${statusCode}`);
    seen[kind]++;
    for await (const chunk of body) void chunk;
  };
  const rows = [[`${name}: moves`, 'MB', 'descriptors', 'reads', 'streams', 'webhooks']];
  const sample = () =>
    rows.push([seen.moves, taba.megabytes(), taba.descriptors(), seen.reads, seen.streams, taba.delivered]);
  const timed = async (send) => {
    const { id } = await send();
    if (++seen.moves % (goal / SAMPLES) === 0) {
      sample();
      console.error(`${name}: ${rows.at(-1).join(' ')}`);
    }
    const reads = [`/${id}`, `/${id}/moves`, `/${id}/board.svg`, `/${id}?at=2`, '?status=active'];
    if (seen.moves % MOVES_PER_READ === 0)
      await drain(`/v1/games${reads[seen.reads % reads.length]}`, 'reads');
    return seen.moves < goal;
  };

  sample();
  const follow = (id) => void drain(`/v1/games/${id}/events?after=0`, 'streams');
  await Promise.all(
    Array.from({ length: GAMES }, (_, table) =>
      playTaba(taba.url, timed, {
        ruleset: table % 2 ? 'hyena' : 'hounds-and-jackals',
        withKeys: table % 8 === 0,
        onGame: table < STREAMED_GAMES ? follow : undefined,
      }),
    ),
  );
  await taba.stop();
  // It rejects unless the audit is clean.
  const audit = await promisify(execFile)(
    process.execPath,
    [join(__dirname, '../dist/src/main.js'), 'audit'],
    { env: taba.env },
  );
  printTable(rows);
  console.log(audit.stdout);
}

async function main() {
  const postgres = await postgresServer();
  console.log(`${machine()}, ${postgres.description}.\n`);
  const [server, embedded] = [
    await startOperatedTaba(await postgres.newDatabase('taba')),
    await startOperatedTaba(),
  ];
  await Promise.all([
    endure('Postgres', server, 1_000_000 * SCALE),
    endure('embedded', embedded, 300_000 * SCALE),
  ]);
}

main().then(finish);
