// A bot on the client library. It always moves the bead that gains most.
//   npx tsx examples/bot.mts            plays one game against bot:random
//   npx tsx examples/bot.mts GAME_ID    takes an open seat in that game
import { type LegalMove, Taba, type TabaError } from '../client/dist/index.js'; // In your project: 'taba-client'

function gain(move: LegalMove): number {
  if (move.type === 'enter' || move.type === 'bear-off') return 10;
  if (!('to' in move)) return 0;
  // A taba takes about six turns to collect, so it is worth far more than a space.
  return Math.abs(move.to - move.from) - 6 * (('cost' in move && move.cost) || 0);
}

const taba = await Taba.guest({ url: process.env.TABA_URL ?? 'http://127.0.0.1:3000', name: 'Greedy bot' });
const [gameId] = process.argv.slice(2);
const table = gameId
  ? await taba.join(gameId)
  : await taba.create({ ruleset: 'hounds-and-jackals', seats: ['me', 'bot:random'] });
const [seat] = table.mySeats;
console.log(`Playing seat ${seat}. Watch at ${taba.url}/play#/game/${table.id}`);

while (await table.waitForTurn()) {
  const moves: LegalMove[] = table.game.legalMoves;
  const best = moves.reduce((a, b) => (gain(b) > gain(a) ? b : a));
  await table.send({ ...best, until: 'choice' }).catch((error: TabaError) => {
    // A 409 only means that something else happened first.
    if (error.status !== 409) throw error;
  });
}
console.log(`The game is ${table.game.status}: I ${table.game.winner === seat ? 'won' : 'did not win'}.`);
