import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '../../scripts/temporary-postgres';
import { playOut, THROW } from '../support/api';
import { embeddedDatabase, scratchFolder } from '../support/database';
import { taba } from '../support/process';
import { startServer } from '../support/server';
import { together, until } from '../support/waiting';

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
    expect(JSON.stringify(await database.query('SELECT * FROM players'))).not.toContain(amira.token.slice(5));
  });

  it('serves 100 requests at once on a pool of two', async () => {
    const { api } = await startServer({ env: { DATABASE_POOL_SIZE: '2', DATABASE_TIMEOUT_MS: '60000' } });
    const amira = await api.newPlayer();
    const games = await together(100, () => amira.createGame(SHORT_GAME));
    const ended = await Promise.all(games.map((game) => amira.move(game, { type: 'resign' })));
    expect(ended.filter(({ game }) => game.status === 'finished')).toHaveLength(100);
  });
});

describe('the embedded database', () => {
  it('loses no acknowledged move to kill -9 under load, three times over', async () => {
    const database = embeddedDatabase();
    const acknowledged = new Map();
    let server = await startServer({ database });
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
      await until(() => moves > 300);
      await server.stop('SIGKILL');
      await load;
      server = await startServer({ database });
    }
    for (const [id, entries] of acknowledged) {
      const log = await server.api.log({ id });
      expect(log.slice(8, 8 + entries.length)).toEqual(entries);
      expect(await server.api.game({ id })).toEqual(await server.api.game({ id }, `?at=${log.length}`));
    }
  });

  it('syncs to disk for every move', async () => {
    const { api, output } = await startServer({ database: embeddedDatabase(), preload: 'count-fsyncs.js' });
    const amira = await api.newPlayer();
    const game = await amira.createGame({ seats: ['me', 'me'] });
    await api.get('/health/ready');
    const syncs = () => output.stderr.split('fsync').length;
    for (let move = 0; move < 10; move++) {
      const before = syncs();
      await amira.move(game, THROW);
      await until(() => syncs() > before);
    }
    expect(syncs()).toBeGreaterThan(10);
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
    const { api, output } = await startServer({ database: { env: { DATA_DIR: folder } } });
    expect(output.stdout).toContain('Creating the embedded database');
    expect((await api.get('/health/ready')).status).toBe(200);
  });
});

describe('a start that cannot work stops with one clear line', () => {
  async function failure(env) {
    const { status, stderr } = await taba([], { PORT: '0', DATA_DIR: join(scratchFolder(), 'data'), ...env });
    expect([status, stderr.trimEnd().split('\n').length]).toEqual([1, 1]);
    return stderr;
  }

  it.each([
    ['PORT', 'eighty'],
    ['PORT', '70000'],
    ['LOG_LEVEL', 'loud'],
    ['DATABASE_POOL_SIZE', '0'],
    ['DATABASE_URL', 'mysql://localhost/taba'],
    ['CORS_ORIGINS', 'example.org'],
    ['TRUST_PROXY', 'perhaps'],
    ['RATE_LIMIT_PER_MINUTE', '-1'],
  ])('for %s=%s', async (name, value) => {
    expect(await failure({ [name]: value })).toContain(`${name} must`);
  });

  it('for an unreachable database, without its password', async () => {
    const port = await freePort();
    const line = await failure({ DATABASE_URL: `postgres://taba:hunter2@127.0.0.1:${port}/taba` });
    expect(line).toContain(`Cannot use the database at 127.0.0.1:${port}/taba`);
    expect(line).not.toContain('hunter2');
  });

  it('for a busy port or a locked folder', async () => {
    const { url, database, api } = await startServer({ database: embeddedDatabase() });
    const unused = join(scratchFolder(), 'data');
    expect(await failure({ PORT: new URL(url).port, DATA_DIR: unused })).toContain('already in use');
    expect(existsSync(unused)).toBe(false);
    expect(await failure(database.env)).toContain('locked by another Taba process');
    expect((await api.get('/health/ready')).status).toBe(200);
  });

  it('for a folder of another Postgres version', async () => {
    const { folder, env } = embeddedDatabase();
    writeFileSync(join(folder, 'postgres', 'PG_VERSION'), '99\n');
    expect(await failure(env)).toContain('it holds Postgres 99');
  });
});
