import { Client, Pool } from 'pg';
import { startPgBouncer } from '../../scripts/temporary-postgres';
import { findEndpoint, serverPool } from '../../src/platform/database/server-pool';
import { codeOf, THROW } from '../support/api';
import { serverDatabase } from '../support/database';
import { defer } from '../support/deferred';
import { startServer } from '../support/server';
import { until } from '../support/waiting';

let database, pooledUrl;

beforeAll(async () => {
  database = await serverDatabase();
  const { port, remove } = await startPgBouncer(new URL(database.url).port);
  defer(remove);
  pooledUrl = Object.assign(new URL(database.url), { port }).href;
  await until(() => findEndpoint(pooledUrl).catch(() => false));
});

async function connect(url, timeoutMs) {
  const pool = new Pool(serverPool(await findEndpoint(url), 1, timeoutMs)).on('error', () => {});
  const client = await pool.connect();
  defer(() => client.end());
  return client;
}

const timeoutsOf = async (client) =>
  (
    await client.query(`SELECT ARRAY[current_setting('statement_timeout'),
      current_setting('idle_in_transaction_session_timeout'), current_setting('lock_timeout')] AS timeouts`)
  ).rows[0].timeouts;

it("a direct connection has Taba's timeouts, unless its URL gives others", async () => {
  expect(await timeoutsOf(await connect(database.url, 20_000))).toEqual(['20s', '40s', '0']);
  const url = `${database.url}?statement_timeout=9000&lock_timeout=8000`;
  expect(await timeoutsOf(await connect(url, 20_000))).toEqual(['9s', '40s', '8s']);
});

describe('through a PgBouncer that ignores no start-up parameter', () => {
  it('a client that logs in with a timeout is refused', async () => {
    await expect(new Client({ connectionString: pooledUrl, statement_timeout: 1 }).connect()).rejects.toThrow(
      'unsupported startup parameter',
    );
  });

  it("a transaction has Taba's timeouts, and leaves none in the session that others share", async () => {
    const client = await connect(pooledUrl, 20_000);
    await client.query('START TRANSACTION');
    expect(await timeoutsOf(client)).toEqual(['20s', '40s', '0']);
    await client.query('COMMIT');
    expect(await timeoutsOf(await connect(pooledUrl, undefined))).toEqual(['0', '0', '0']);
  });

  it('a move that waits too long for a lock gets 503, and is stopped in Postgres too', async () => {
    const { api } = await startServer({
      database: { env: { DATABASE_URL: pooledUrl, DATABASE_TIMEOUT_MS: '1500' } },
    });
    const amira = await api.newPlayer();
    const game = await amira.createGame({ seats: ['me', 'me'] });
    const locker = new Client(database.url);
    await locker.connect();
    defer(() => locker.end());
    await locker.query(`BEGIN; SELECT FROM games WHERE id = '${game.id}' FOR UPDATE`);
    expect(codeOf(await amira.tryMove(game, THROW))).toBe('503 unavailable');
    const blocked = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
    await until(async () => (await database.query(blocked)).length === 0);
    await locker.query('COMMIT');
    expect((await amira.move(game, THROW)).moves[0].seq).toBe(game.seq + 1);
  });
});
