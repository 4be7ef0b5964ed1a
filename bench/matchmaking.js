// How long a slow seek takes to answer, by how many others are waiting.
//   node bench/matchmaking.js [--sizes 50,5000]
const { parseArgs } = require('node:util');
const { finish, postgresServer, query, startTaba } = require('./servers');
const { machine, percentile, printTable, sized } = require('./support');

const { values } = parseArgs({ options: { sizes: { type: 'string', default: sized('50,5000', '2,4') } } });
const SIZES = values.sizes.split(',').map(Number);
const SAMPLES = sized(40, 2);
const AT_ONCE = 4;
const DAY = { ruleset: 'hyena', clock: { turnSeconds: 86_400 } };

/** The request of the nth player who waits. Players are four points apart, so those of one kind refuse each other. */
const LAYOUTS = {
  'one kind': () => ({ ...DAY, pointsWithin: 1 }),
  'a kind each': (index) => ({ ...DAY, clock: { turnSeconds: 3600 + index } }),
};

const SET_POINTS = `
  INSERT INTO standings (player_id, pool, ruleset, played, won, drawn, rated_games, mu, sigma, rating)
  SELECT id, '', 'hyena', 0, 0, 0, 0, 25, 8, (points - 1000) / 40.0 FROM unnest($1::uuid[], $2::integer[]) AS t (id, points)`;

async function measure(databaseUrl, requestOf) {
  const taba = await startTaba(databaseUrl);
  const post = async (path, body, player) => {
    const headers = player ? { authorization: `Bearer ${player.token}` } : {};
    const answer = await fetch(taba.url + path, { method: 'POST', headers, body: JSON.stringify(body) });
    if (!answer.ok) throw new Error(await answer.text());
    return answer.json();
  };
  const playersWith = async (points) => {
    const players = [];
    while (players.length < points.length) players.push(await post('/v1/players', { name: 'Seeker' }));
    await query(databaseUrl, SET_POINTS, [players.map(({ id }) => id), points]);
    return players;
  };
  const seek = async (player, request, status) => {
    const start = performance.now();
    const game = await post('/v1/matchmaking', request, player);
    if (game.status !== status) throw new Error(`a seek's game is ${game.status}, and should be ${status}`);
    return performance.now() - start;
  };

  const rows = [];
  let waiting = 0;
  for (const size of SIZES) {
    const first = waiting;
    const players = await playersWith(
      Array.from({ length: size - first }, (_, index) => 4 * (first + index)),
    );
    const fill = async () => {
      while (waiting < size) {
        const index = waiting++;
        await seek(players[index - first], requestOf(index), 'waiting');
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, fill));
    await query(databaseUrl, 'ANALYZE');

    // The first has no range of their own and is refused by all. The second passes every older table to join them.
    const [opening, joining] = [[], []];
    for (let sample = 0; sample < SAMPLES; sample++) {
      const [opener, joiner] = await playersWith([2, 2]);
      opening.push(await seek(opener, DAY, 'waiting'));
      joining.push(await seek(joiner, DAY, 'active'));
    }
    rows.push([size, ...[opening, joining].map((times) => percentile(times, 0.5).toFixed(1))]);
  }
  await taba.stop();
  return rows;
}

async function main() {
  const postgres = await postgresServer();
  const table = [['waiting in', 'seeks', 'opening, median ms', 'joining, median ms']];
  for (const [index, [name, requestOf]] of Object.entries(LAYOUTS).entries())
    for (const row of await measure(await postgres.newDatabase(`seeks_${index}`), requestOf))
      table.push([name, ...row]);
  console.log(`${machine()}, ${postgres.description}\n`);
  printTable(table);
}

main().then(finish);
