import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { THROW } from '../support/api';
import { embeddedDatabase, scratchFolder } from '../support/database';
import { startServer } from '../support/server';
import { range, together, until } from '../support/waiting';

const startDurable = (options) => startServer({ isDurable: true, ...options });

describe('the embedded database', () => {
  it('loses no acknowledged move to kill -9 under load, three times over', async () => {
    const database = embeddedDatabase();
    const acknowledged = new Map();
    let server = await startDurable({ database });
    const amira = await server.api.newPlayer();
    for (let round = 0; round < 3; round++) {
      const player = amira.at(server);
      let moves = 0;
      const load = together(8, async () => {
        const game = await player.createGame({ seats: Array(8).fill('me') });
        acknowledged.set(game.id, []);
        for (let now = game; now.status === 'active'; moves++) {
          const answer = await player
            .tryMove(game, now.legalMoves[0])
            .catch((error) => (error.code ? null : Promise.reject(error)));
          if (!answer) return;
          acknowledged.get(game.id).push(...answer.body.moves);
          now = answer.body.game;
        }
      });
      await until(() => moves > 100);
      await server.stop('SIGKILL');
      await load;
      server = await startDurable({ database });
    }
    for (const [id, entries] of acknowledged) {
      const log = await server.api.log({ id });
      expect(log.slice(8, 8 + entries.length)).toEqual(entries);
      expect(await server.api.game({ id })).toEqual(await server.api.game({ id }, `?at=${log.length}`));
    }
  });

  it('has written each move to disk, and synced it, before its answer begins', async () => {
    const { api } = await startDurable({ database: embeddedDatabase(), preload: 'watch-syncs.js' });
    const amira = await api.newPlayer();
    const game = await amira.createGame({ seats: ['me', 'me'] });
    const marks = range(10).map((move) => `mark-${move}-`);
    for (const [move, nonce] of marks.entries()) {
      const { headers } = await amira.tryMove(game, { ...THROW, nonce });
      expect(headers['x-synced']).toBe(marks.slice(0, move + 1).join());
    }
  });

  it('vacuums, which nothing else would do for it', async () => {
    const { database, stop } = await startServer({ database: embeddedDatabase() });
    await stop();
    expect(await database.query(`SELECT reltuples FROM pg_class WHERE relname = 'games'`)).toEqual([
      { reltuples: 0 },
    ]);
  });

  it('starts over after a first start that was killed, and says that it takes a moment', async () => {
    const folder = scratchFolder();
    mkdirSync(join(folder, 'postgres.new'));
    writeFileSync(join(folder, 'postgres.new', 'PG_VERSION'), '19');
    const { api, output } = await startDurable({ database: { env: { DATA_DIR: folder } } });
    expect(output.stdout).toContain('Creating the embedded database');
    expect((await api.get('/health/ready')).status).toBe(200);
  });
});
