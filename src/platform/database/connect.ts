import type { PoolConfig } from 'pg';
import { DataSource, MigrationExecutor, type MigrationInterface } from 'typeorm';

/** The advisory lock that lets only one instance migrate at a time. Every release must use the same number. */
const MIGRATION_LOCK = 0x7aba;

export type MigrationClass = new () => MigrationInterface;

export interface DatabaseSchema {
  entities: (new () => object)[];
  migrations: MigrationClass[];
}

export const dataSourceFor = (schema: DatabaseSchema, pool: PoolConfig): DataSource =>
  new DataSource({
    type: 'postgres',
    ...schema,
    installExtensions: false,
    extra: pool,
    // An idle connection that breaks is replaced when next needed.
    poolErrorHandler: () => {},
  });

/**
 * Applies the pending migrations, and returns their names. It takes a transaction-level lock, because a
 * session-level one would not work through a connection pooler.
 */
export function migrate(source: DataSource): Promise<string[]> {
  return source.transaction(async (manager) => {
    const [{ server_encoding: encoding }] =
      await manager.query<{ server_encoding: string }[]>('SHOW server_encoding');
    // SQL_ASCII stores any bytes as they come.
    if (encoding !== 'UTF8' && encoding !== 'SQL_ASCII')
      throw new Error(`its encoding is ${encoding}, and players' names need UTF8`);
    await manager.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
    const applied = await new MigrationExecutor(source, manager.queryRunner).executePendingMigrations();
    return applied.map((migration) => migration.name);
  });
}
