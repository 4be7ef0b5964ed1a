import { playOut } from '../support/api';
import { startServer } from '../support/server';
import { together } from '../support/waiting';

const SHORT_GAME = { seats: ['me', 'bot:random'], options: { trackLength: 20 } };

describe('the database', () => {
  it('keeps a game across a restart, where it replays and plays on', async () => {
    const first = await startServer();
    const amira = await first.api.newPlayer();
    const { game, answers } = await playOut(amira, await amira.createGame(SHORT_GAME), {
      stopAt: ({ seq }) => seq > 20,
    });
    expect((await first.stop()).status).toBe(0);

    const later = amira.at(await startServer({ database: first.database }));
    expect(await later.game(game)).toEqual(game);
    expect(await later.game(game, `?at=${answers[1].game.seq}`)).toEqual(answers[1].game);
    expect((await playOut(later, game)).game.status).toBe('finished');
  });

  it('itself refuses to change or remove an entry, and holds no token', async () => {
    const { api, database, stop } = await startServer();
    const amira = await api.newPlayer();
    await amira.createGame();
    await stop();
    for (const sql of [
      `UPDATE moves SET entry = '{}'`,
      'DELETE FROM moves',
      'TRUNCATE moves',
      'TRUNCATE games CASCADE',
    ]) {
      await expect(database.query(sql)).rejects.toThrow('append-only');
    }
    expect(await database.query('SELECT seq FROM moves')).toEqual([{ seq: 1 }]);
    expect(JSON.stringify(await database.query('SELECT * FROM players, tokens'))).not.toContain(
      amira.token.slice(5),
    );
  });

  // One is all that the embedded database has, and shows up any query that waits for a second connection.
  it('serves 100 requests at once on one connection', async () => {
    const { api } = await startServer({ env: { DATABASE_POOL_SIZE: '1', DATABASE_TIMEOUT_MS: '60000' } });
    const amira = await api.newPlayer();
    const games = await together(100, () => amira.createGame(SHORT_GAME));
    const ended = await Promise.all(games.map((game) => amira.move(game, { type: 'resign' })));
    expect(ended.filter(({ game }) => game.status === 'finished')).toHaveLength(100);
  });
});
