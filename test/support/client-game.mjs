/** Two guests play on the client library until one resigns. It runs in Node and in a browser, and reports what each saw. */
export async function playTwoSides({ Taba }, options, moveCount) {
  const [amira, badr] = [
    await Taba.guest({ ...options, name: 'Amira' }),
    await Taba.guest({ ...options, name: 'Badr' }),
  ];
  const first = await amira.create({ ruleset: 'hyena', seats: ['me', 'open'], visibility: 'private' });
  const second = await badr.join(first.id, { invite: first.game.inviteCode });
  const sent = [];

  async function play(table) {
    const seen = { gaps: 0, earlyAnswers: 0, connections: [] };
    table.subscribe(() => {
      const { frames, game, connection } = table;
      if (frames.length !== game.seq + 1 || frames.some(({ seq }, index) => seq !== index)) seen.gaps++;
      if (connection !== seen.connections.at(-1)) seen.connections.push(connection);
    });
    while (await table.waitForTurn()) {
      const entries = await table.send(
        sent.length >= moveCount ? { type: 'resign' } : table.game.legalMoves[0],
      );
      sent.push(entries[0].seq);
      if (!table.frames[entries.at(-1).seq]) seen.earlyAnswers++;
    }
    return { ...seen, frames: table.frames };
  }

  const sides = await Promise.all([first, second].map(play));
  return { id: first.id, token: amira.token, sent: sent.sort((a, b) => a - b), sides };
}
