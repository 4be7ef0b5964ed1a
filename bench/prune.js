// `taba prune` on 10,000 and 100,000 games, with a gzipped archive: its peak memory, what it costs a bystander who
// plays meanwhile, and whether the space is used again. Other sizes can be given as arguments.
const { spawn } = require('node:child_process');
const { once } = require('node:events');
const { join } = require('node:path');
const { text } = require('node:stream/consumers');
const { setTimeout: sleep } = require('node:timers/promises');
const { connectTo, ENDLESS, newPlayer, PASS } = require('./clients');
const { finish, postgresServer, query, scratch, startTaba } = require('./servers');
const { machine, percentile, printTable, sized } = require('./support');

const SIZES = process.argv.length > 2 ? process.argv.slice(2).map(Number) : sized([10_000, 100_000], [20]);
/** Shorter than most real games, so that the benchmark takes only a few minutes. */
const ENTRIES = 40;
const MOVE_GAP_MS = 20;
const QUIET_MS = sized(5000, 100);

const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.log(JSON.stringify(process.resourceUsage())))';

/** A real game to copy. It ends today, and so is not pruned. */
async function playSource(call) {
  const { authorization } = await newPlayer(call);
  const send = (path, body) => call(`/v1/games${path}`, body, { authorization });
  let game = await send('', { ruleset: 'hyena', seats: ['me', 'me'], metadata: { round: '1' } });
  while (game.seq < ENTRIES - 1) ({ game } = await send(`/${game.id}/moves`, game.legalMoves[0]));
  return (await send(`/${game.id}/moves`, { type: 'resign' })).game;
}

/** Stores copies of a game with new ids, one for each second from the start of a year. */
async function stock(databaseUrl, { id }, size, year) {
  console.error(`Storing ${size} games...`);
  const copy = (table, changes) => `
    INSERT INTO ${table} SELECT copy.* FROM copies c, ${table} source,
      json_populate_record(source, json_build_object(${changes})) AS copy
    WHERE source.${table === 'games' ? 'id' : 'game_id'} = '${id}'`;
  await query(
    databaseUrl,
    `SET session_replication_role = replica;
    CREATE TEMPORARY TABLE copies AS
    SELECT gen_random_uuid() AS id, timestamptz '${year}-01-01Z' + n * interval '1 second' AS at
    FROM generate_series(1, ${size}) AS n;
    ${copy('games', `'id', c.id, 'created_at', c.at`)};
    ${copy('memberships', `'game_id', c.id, 'created_at', c.at, 'ended_at', c.at`)};
    ${copy('listings', `'game_id', c.id, 'created_at', c.at`)};
    ${copy('endings', `'game_id', c.id, 'ended_at', c.at`)};
    INSERT INTO moves SELECT c.id, seq, entry FROM copies c, moves WHERE game_id = '${id}' ORDER BY c.at, seq;
    ANALYZE; CHECKPOINT`,
  );
}

/** The times of one player's moves, in ms, for as long as `pending` takes. */
async function movesDuring(call, pending) {
  const { authorization } = await newPlayer(call);
  let isOver = false;
  const stop = () => (isOver = true);
  pending.then(stop, stop);
  const times = [];
  for (let game; !isOver; await sleep(MOVE_GAP_MS)) {
    if (times.length % 1000 === 0) game = await call('/v1/games', ENDLESS, { authorization });
    const start = performance.now();
    await call(`/v1/games/${game.id}/moves`, PASS, { authorization });
    times.push(performance.now() - start);
  }
  return times;
}

async function prune(databaseUrl, archive) {
  const start = performance.now();
  const command = [join(__dirname, '../dist/src/main.js'), 'prune', '--ended-before', '2001-01-01'];
  const child = spawn(process.execPath, ['--import', REPORT_MEMORY, ...command, '--archive', archive], {
    env: { DATABASE_URL: databaseUrl },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [output, [status]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  if (status !== 0) throw new Error('taba prune failed');
  const lines = output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return {
    seconds: (performance.now() - start) / 1000,
    removed: lines.find(({ msg }) => msg?.startsWith('Games removed')).games,
    peakBytes: lines.find(({ maxRSS }) => maxRSS).maxRSS * 1024,
  };
}

const megabytes = (bytes) => Math.round(bytes / 1e6);

async function measure(postgres, size) {
  const databaseUrl = await postgres.newDatabase(`games_${size}`);
  const taba = await startTaba(databaseUrl);
  const call = connectTo(taba.url);
  const sizeOnDisk = async () =>
    megabytes(
      (await query(databaseUrl, 'SELECT pg_database_size(current_database()) AS bytes')).rows[0].bytes,
    );
  const source = await playSource(call);
  await stock(databaseUrl, source, size, 2000);
  // As autovacuum would have done long before.
  await query(databaseUrl, 'VACUUM');
  const stocked = await sizeOnDisk();

  await movesDuring(call, sleep(QUIET_MS));
  const quiet = await movesDuring(call, sleep(QUIET_MS));
  const archive = join(scratch, `${size}.ndjson.gz`);
  const pruning = prune(databaseUrl, archive);
  const busy = await movesDuring(call, pruning);
  const { seconds, removed, peakBytes } = await pruning;
  await taba.stop();

  // The first vacuum empties pages of the indexes, and only a later one offers them for reuse.
  for (const sql of ['VACUUM ANALYZE', 'VACUUM']) await query(databaseUrl, sql);
  const vacuumed = await sizeOnDisk();
  await stock(databaseUrl, source, size, 2001);
  const ms = (times, share) => percentile(times, share).toFixed(1);
  return {
    'games removed': removed,
    'entries in each': source.seq,
    seconds: seconds.toFixed(1),
    'peak memory, MB': megabytes(peakBytes),
    "bystander's median when quiet, ms": ms(quiet, 0.5),
    "bystander's median meanwhile, ms": ms(busy, 0.5),
    ratio: (percentile(busy, 0.5) / percentile(quiet, 0.5)).toFixed(2),
    "bystander's p99 when quiet, ms": ms(quiet, 0.99),
    "bystander's p99 meanwhile, ms": ms(busy, 0.99),
    "bystander's slowest meanwhile, ms": ms(busy, 1),
    'database before, MB': stocked,
    'after pruning and VACUUM, MB': vacuumed,
    'with as many games again, MB': await sizeOnDisk(),
  };
}

async function main() {
  const postgres = await postgresServer();
  console.log(`${machine()}, ${postgres.description}.\n`);
  const results = [];
  for (const size of SIZES) results.push(await measure(postgres, size));
  printTable(Object.keys(results[0]).map((name) => [name, ...results.map((result) => result[name])]));
}

main().then(finish);
