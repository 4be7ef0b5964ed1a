// One instance holds 5,000 streams while moves are made on another: its memory, and how soon watchers hear.
const { get } = require('node:http');
const { setTimeout: sleep } = require('node:timers/promises');
const { connectTo, newPlayer } = require('./clients');
const { finish, postgresServer, startTaba } = require('./servers');
const { machine, percentile, printTable, sized } = require('./support');

const GAMES = sized(1000, 10);
const WATCHERS_PER_GAME = 5;
const MOVES_PER_SECOND = sized(200, 10);
const WARM_UP_SECONDS = sized(5, 0);
const SECONDS = sized(30, 1);
const CONNECTIONS = 20;

const watch = (url, onEvent) =>
  new Promise((resolve, reject) => {
    get(url, { agent: false }, (response) => {
      if (response.statusCode !== 200) return reject(new Error(`A stream got ${response.statusCode}`));
      response.setEncoding('latin1').on('data', (text) => /^id: /m.test(text) && onEvent());
      resolve();
    }).on('error', reject);
  });

async function main() {
  const postgres = await postgresServer();
  const databaseUrl = await postgres.newDatabase('taba');
  const [mover, holder] = [await startTaba(databaseUrl), await startTaba(databaseUrl)];
  const calls = Array.from({ length: CONNECTIONS }, () => connectTo(mover.url));
  const { authorization } = await newPlayer(calls[0]);
  const before = holder.megabytes();

  const tables = [];
  const delays = [];
  while (tables.length < GAMES) {
    const table = {
      game: await calls[0]('/v1/games', { ruleset: 'hyena', seats: ['me', 'me'] }, { authorization }),
    };
    const url = `${holder.url}/v1/games/${table.game.id}/events?after=2`;
    await Promise.all(
      Array.from({ length: WATCHERS_PER_GAME }, () =>
        watch(url, () => table.sentAt && delays.push(performance.now() - table.sentAt)),
      ),
    );
    tables.push(table);
  }

  // Moves leave on schedule, whether or not the earlier ones have been answered.
  let peak = holder.megabytes();
  const start = performance.now();
  const pending = [];
  for (let count = 0; count < (WARM_UP_SECONDS + SECONDS) * MOVES_PER_SECOND; count++) {
    const early = start + (count * 1000) / MOVES_PER_SECOND - performance.now();
    if (early > 0) await sleep(early);
    if (count % (5 * MOVES_PER_SECOND) === 0) peak = Math.max(peak, holder.megabytes());
    const table = tables[count % GAMES];
    if (count >= WARM_UP_SECONDS * MOVES_PER_SECOND) table.sentAt = performance.now();
    pending.push(
      calls[count % CONNECTIONS](`/v1/games/${table.game.id}/moves`, { type: 'throw' }, { authorization }),
    );
  }
  await Promise.all(pending);
  await sleep(2500);

  console.log(
    `${machine()}, ${postgres.description}. ${MOVES_PER_SECOND} moves a second for ${SECONDS} s.\n`,
  );
  printTable([
    ['memory with no streams', `${before} MB`],
    [`memory with ${GAMES * WATCHERS_PER_GAME} streams, highest`, `${Math.max(peak, holder.megabytes())} MB`],
    ['events heard, of those due', `${delays.length} of ${SECONDS * MOVES_PER_SECOND * WATCHERS_PER_GAME}`],
    ...[0.5, 0.99].map((share) => [
      `from sending a move to its event, p${share * 100}`,
      `${percentile(delays, share).toFixed(1)} ms`,
    ]),
  ]);
}

main().then(finish);
