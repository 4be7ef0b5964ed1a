import type { PoolConfig } from 'pg';
import { DataSource, type MigrationInterface, type QueryRunner, type ReplicationMode } from 'typeorm';
import { CannotConnect } from './errors';
import { markStatements } from './write-fence';

export type MigrationClass = new () => MigrationInterface;

export interface DatabaseSchema {
  entities: (new () => object)[];
  migrations: MigrationClass[];
}

/** TypeORM sends every statement through a query runner, so no code has to mark its own. See write-fence.ts. */
class MarkingDataSource extends DataSource {
  override createQueryRunner(mode?: ReplicationMode): QueryRunner {
    const runner = super.createQueryRunner(mode);
    const connect = runner.connect.bind(runner);
    // The pool's own errors, as when it is full or closed, have no type or code.
    runner.connect = () =>
      connect().catch((error: unknown) => {
        throw new CannotConnect(error);
      });
    return markStatements(runner);
  }
}

export const dataSourceFor = (schema: DatabaseSchema, pool: PoolConfig): DataSource =>
  new MarkingDataSource({
    type: 'postgres',
    ...schema,
    installExtensions: false,
    extra: pool,
    // An idle connection that breaks is replaced when next needed.
    poolErrorHandler: () => {},
  });
