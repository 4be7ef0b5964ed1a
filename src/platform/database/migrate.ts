// Brings a database's schema up to date, while instances of the previous release may still be using it.
// It all happens in one transaction that first locks every table, so they never see or write to a half-migrated schema.
import { setTimeout as sleep } from 'node:timers/promises';
import { type DataSource, type EntityManager, type Migration, MigrationExecutor } from 'typeorm';
import { UserError } from '../errors/user-error';
import { VERSION } from '../settings/package';
import { isConflict, isLockTimeout } from './errors';
import { recordObjects, revocations } from './web-roles';
import { addFence, removeFence } from './write-fence';

/** The advisory lock that lets only one instance migrate at a time. Every release must use the same number. */
const MIGRATION_LOCK = 0x7aba;
/** Autovacuum gives up a table to whoever has waited for a second. */
const FIRST_TABLE_WAIT = '1500ms';
/** Far below the second after which Postgres ends a deadlock by failing a transaction, which might be a player's. */
const OTHER_TABLES_WAIT = '40ms';
const LOCK_RETRY_MS = 300;
const PROGRESS_MS = 5000;

/** Hears of an upgrade, which is the migration of a database that an earlier release made. It can take minutes. */
export interface UpgradeListener {
  announce(message: string): void;
  beforeUpgrade?(): Promise<void>;
}

const NO_LISTENER: UpgradeListener = { announce: () => {} };

export class NewerSchema extends UserError {
  constructor(migration: string) {
    super(
      `A newer release of Taba has migrated this database, and this one (${VERSION}) does not know its migration ${migration}: run the newer release, or restore a backup from before the upgrade`,
    );
  }
}

/** The migrations that the database has had. It throws `NewerSchema` if this release does not know one of them. */
export async function checkSchema(manager: EntityManager): Promise<string[]> {
  const known = manager.dataSource.migrations.map(
    (migration) => migration.name ?? migration.constructor.name,
  );
  const rows = await manager.query<{ name: string }[]>('SELECT name FROM migrations');
  const unknown = rows.find(({ name }) => !known.includes(name));
  if (unknown) throw new NewerSchema(unknown.name);
  return rows.map(({ name }) => name);
}

async function existing(manager: EntityManager, tables: string[]): Promise<string[]> {
  const rows = await manager.query<{ name: string }[]>(
    'SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema() AND tablename = ANY ($1)',
    [tables],
  );
  return rows.map(({ name }) => name);
}

const ourTables = (manager: EntityManager): Promise<string[]> =>
  existing(
    manager,
    manager.dataSource.entityMetadatas.map(({ tableName }) => tableName),
  );

const appliedTo = async (manager: EntityManager): Promise<string[]> =>
  (await existing(manager, ['migrations'])).length > 0 ? checkSchema(manager) : [];

/**
 * Running instances lock tables in every order, so waiting for one table while holding another could deadlock. So only
 * the first is waited for at length. If another is busy, all are released, and the next attempt begins with a new one.
 */
async function lockTables(
  transaction: EntityManager,
  tables: string[],
  listener: UpgradeListener,
): Promise<void> {
  for (let attempt = 0; ; attempt++) {
    try {
      // A savepoint, so that a failure releases the locks.
      return await transaction.transaction(async (savepoint) => {
        await savepoint.query(`
          SET LOCAL lock_timeout = '${FIRST_TABLE_WAIT}'; LOCK ${tables[attempt % tables.length]};
          SET LOCAL lock_timeout = '${OTHER_TABLES_WAIT}'; LOCK ${tables.join(', ')};
          SET LOCAL lock_timeout TO DEFAULT`);
      });
    } catch (error) {
      if (!isLockTimeout(error) && !isConflict(error)) throw error;
      if (attempt === 0)
        listener.announce('Waiting for other transactions, such as a backup, to leave the tables');
      await sleep(LOCK_RETRY_MS);
    }
  }
}

/** A transaction-level lock, because a session-level one would not work through a connection pooler. */
async function awaitTurn(transaction: EntityManager): Promise<void> {
  await transaction.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
}

async function shutOutWebRoles(transaction: EntityManager): Promise<void> {
  const statements = await revocations(transaction);
  if (statements.length === 0) return;
  // Postgres fails one of two transactions that revoke the same right.
  await awaitTurn(transaction);
  await transaction.query(statements.join('; '));
}

async function applyPending(transaction: EntityManager, listener: UpgradeListener): Promise<Migration[]> {
  await awaitTurn(transaction);
  // Another instance may have migrated while this one waited.
  await appliedTo(transaction);
  const executor = new MigrationExecutor(transaction.dataSource, transaction.queryRunner);
  const pending = await executor.getPendingMigrations();
  if (pending.length === 0) return [];

  const before = await ourTables(transaction);
  if (before.length > 0) {
    // A restored dump has no statistics, and without them a migration's joins can take minutes. Play goes on meanwhile.
    await transaction.query(`ANALYZE ${before.join(', ')}`);
    await lockTables(transaction, before, listener);
  }
  await removeFence(transaction);
  for (const [index, migration] of pending.entries()) {
    listener.announce(`Applying migration ${index + 1} of ${pending.length}: ${migration.name}`);
    await executor.executeMigration(migration);
  }
  const tables = await ourTables(transaction);
  await addFence(transaction, tables);
  await recordObjects(transaction, ['migrations', ...tables]);
  await shutOutWebRoles(transaction);
  return pending;
}

async function requireUnicode(source: DataSource): Promise<void> {
  const [{ server_encoding: encoding }] =
    await source.query<{ server_encoding: string }[]>('SHOW server_encoding');
  // SQL_ASCII stores any bytes as they come.
  if (encoding !== 'UTF8' && encoding !== 'SQL_ASCII')
    throw new Error(`its encoding is ${encoding}, and players' names need UTF8`);
}

/** Applies the pending migrations, and returns their names. */
export async function migrate(source: DataSource, upgradeListener = NO_LISTENER): Promise<string[]> {
  await requireUnicode(source);
  const applied = await appliedTo(source.manager);
  if (applied.length === source.migrations.length) {
    await source.transaction(shutOutWebRoles);
    return [];
  }

  // An empty database takes only a moment.
  const listener = applied.length > 0 ? upgradeListener : NO_LISTENER;
  await listener.beforeUpgrade?.();
  listener.announce('Upgrading the database');
  const start = performance.now();
  const elapsed = (): string => `${((performance.now() - start) / 1000).toFixed(1)} s`;
  const progress = setInterval(() => listener.announce(`Still upgrading, after ${elapsed()}`), PROGRESS_MS);
  const migrations = await source
    .transaction((transaction) => applyPending(transaction, listener))
    .finally(() => clearInterval(progress));
  listener.announce(`Upgraded the database in ${elapsed()}`);
  return migrations.map(({ name }) => name);
}
