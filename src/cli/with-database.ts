import { isUnavailable } from '../platform/database/errors';
import { type Database, openDatabase, requireTable } from '../platform/database/open-database';
import { causeOf, UserError } from '../platform/errors/user-error';
import { STORE_SCHEMA } from '../store/store-schema';

export interface Place {
  databaseUrl?: string;
  dataDir: string;
}

/** Opens a database for a command: with no time limit on statements, and closed afterwards. */
export async function withDatabase<T>(
  { databaseUrl, dataDir }: Place,
  work: (database: Database) => Promise<T>,
  beforeUpgrade?: () => Promise<void>,
): Promise<T> {
  const database = await openDatabase(
    STORE_SCHEMA,
    { databaseUrl, dataDir, databasePoolSize: 1 },
    console.error,
    beforeUpgrade,
  );
  try {
    return await work(database);
  } catch (error) {
    throw isUnavailable(error) ? new UserError(`The database stopped answering: ${causeOf(error)}`) : error;
  } finally {
    await database.close();
  }
}

/**
 * Throws unless Taba's database already exists. Opening one creates it, and a command that only reads must not
 * create a folder at a mistyped path, nor tables in the wrong database.
 */
export async function requireExisting({ databaseUrl, dataDir }: Place): Promise<void> {
  if (databaseUrl) return requireTable(databaseUrl, 'games');
  if ((await import('../platform/database/embedded/embedded-postgres.js')).EmbeddedPostgres.existsIn(dataDir))
    return;
  throw new UserError(`There is no embedded database in ${dataDir}: check the folder, which DATA_DIR sets`);
}
