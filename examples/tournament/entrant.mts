import type { Taba, TabaError } from '../../client/dist/index.js';

/** Stands in for an entrant's own app, which has been told that a game has started. It plays with their token. */
export async function play(taba: Taba, gameId: string): Promise<void> {
  const table = await taba.open(gameId);
  while (await table.waitForTurn()) {
    const moves = table.game.legalMoves;
    const move = moves[Math.floor(Math.random() * moves.length)];
    await table.send({ ...move, until: 'choice' }).catch((error: TabaError) => {
      // A 409 only means that something else happened first.
      if (error.status !== 409) throw error;
    });
  }
}
