import { Pool } from 'pg';
import { findEndpoint, serverPool } from '../../src/platform/database/server-pool';
import { holdTransactions, restoredFixture, serverDatabase } from '../support/database';
import { defer } from '../support/deferred';
import { launch, MAIN, QUICK_START, taba } from '../support/process';

const untilUnlocked = (database, table) =>
  database.query(`BEGIN; SET LOCAL lock_timeout = '60s'; LOCK ${table}; COMMIT`);

/** Suspends a command inside its transaction, and resumes it once its lock on the games is gone. */
async function expectLocksLost(database, args, held) {
  const command = launch(process.execPath, [...QUICK_START, MAIN, ...args], { env: database.env });
  await held.untilHeld();
  process.kill(command.pid, 'SIGSTOP');
  await held.release();
  await untilUnlocked(database, 'games');
  process.kill(command.pid, 'SIGCONT');
  expect(await command.exited).toMatchObject({ status: 1, stderr: expect.stringMatching(/^taba: /m) });
  expect(await taba(args, database.env)).toMatchObject({ status: 0 });
}

// They run together, since each waits out the same timeout.
it.concurrent(
  'a suspended prune loses its locks, and can be run again',
  async () => {
    const database = await restoredFixture('format-3');
    await taba(['migrate'], database.env);
    const held = await holdTransactions(database, 'AFTER DELETE ON games');
    const [{ now }] = await database.query('SELECT now()');
    await expectLocksLost(database, ['prune', '--ended-before', now.toISOString()], held);
  },
  120_000,
);

it.concurrent(
  'so does a suspended upgrade',
  async () => {
    const database = await restoredFixture('format-2');
    await expectLocksLost(
      database,
      ['migrate'],
      await holdTransactions(database, 'AFTER INSERT ON migrations'),
    );
  },
  120_000,
);

it.concurrent(
  'and a command that stops while it reads rows',
  async () => {
    const database = await serverDatabase();
    await database.query('CREATE TABLE held ()');
    const client = await new Pool(serverPool(await findEndpoint(database.url), 1)).connect();
    defer(() => client.connection.stream.destroy());
    await client.query('BEGIN; LOCK held');
    client.connection.stream.pause();
    const rows = client.query(`SELECT repeat('x', 10000) FROM generate_series(1, 10000)`);
    await untilUnlocked(database, 'held');
    client.connection.stream.resume();
    await expect(rows).rejects.toThrow();
  },
  120_000,
);
