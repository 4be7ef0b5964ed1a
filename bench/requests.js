// How many move requests a person's seat takes in a default game against a bot, with and without until: "choice".
const { connectTo, newPlayer } = require('./clients');
const { finish, postgresServer, startTaba } = require('./servers');
const { percentile, printTable, sized } = require('./support');

const CHOOSERS = {
  'the best move': async (call, game) => (await call(`/v1/games/${game.id}/analysis`)).moves[0].move,
  'any move': (_call, { legalMoves }) => legalMoves[Math.floor(Math.random() * legalMoves.length)],
};

async function requestsIn(call, headers, ruleset, choose, until) {
  let game = await call('/v1/games', { ruleset, seats: ['me', 'bot:casual'] }, headers);
  let requests = 0;
  for (; game.status === 'active'; requests++) {
    const move = game.legalMoves.length > 1 ? await choose(call, game) : game.legalMoves[0];
    ({ game } = await call(`/v1/games/${game.id}/moves`, { ...move, until }, headers));
  }
  return requests;
}

async function main() {
  const call = connectTo((await startTaba(await (await postgresServer()).newDatabase('taba'))).url);
  const { authorization } = await newPlayer(call);
  const rows = [['', 'games', 'mean', 'median', 'most']];
  for (const [ruleset, chooser, until, games] of [
    ['hyena', 'any move', undefined, 30],
    ['hyena', 'any move', 'choice', 500],
    ['hyena', 'the best move', 'choice', 500],
    ['hounds-and-jackals', 'any move', undefined, 30],
    ['hounds-and-jackals', 'any move', 'choice', 30],
  ]) {
    const counts = [];
    while (counts.length < sized(games, 1))
      counts.push(await requestsIn(call, { authorization }, ruleset, CHOOSERS[chooser], until));
    const mean = counts.reduce((sum, count) => sum + count) / counts.length;
    rows.push([
      `${ruleset}, ${chooser}, ${until ? 'until' : 'by hand'}`,
      counts.length,
      mean.toFixed(2),
      percentile(counts, 0.5),
      percentile(counts, 1),
    ]);
  }
  printTable(rows);
}

main().then(finish);
