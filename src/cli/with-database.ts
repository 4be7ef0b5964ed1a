import type { INestApplicationContext } from '@nestjs/common';
import type { DataSource } from 'typeorm';
import { DATABASE_SCHEMA } from '../app/database-schema';
import { isUnavailable } from '../platform/database/errors';
import { checkSchema, migrate } from '../platform/database/migrate';
import { type Database, openDatabase } from '../platform/database/open-database';
import { causeOf, UserError } from '../platform/errors/user-error';
import { createLogger } from '../platform/logger';
import { Settings } from '../platform/settings/settings';

export interface Place {
  databaseUrl?: string;
  dataDir: string;
}

/**
 * What a command may do to a database that lacks this release's schema. An upgrade shuts out the running release and
 * cannot be undone, and a mistyped path or URL must not become a new database. So each needs its own permission.
 */
interface SchemaRights {
  mayCreate?: boolean;
  mayUpgrade?: boolean;
}

const HAS_TABLES = `SELECT to_regclass('migrations') IS NOT NULL AND to_regclass('games') IS NOT NULL AS "hasTables"`;

async function requireFolder(dataDir: string): Promise<void> {
  const { EmbeddedPostgres } = await import('../platform/database/embedded/embedded-postgres.js');
  if (!EmbeddedPostgres.existsIn(dataDir))
    throw new UserError(`There is no embedded database in ${dataDir}: check the folder, which DATA_DIR sets`);
}

/** For a server, `openDatabase` puts its address before the message. */
function refusal({ databaseUrl, dataDir }: Place, reason: string): UserError {
  return new UserError(databaseUrl ? reason : `Cannot use the embedded database in ${dataDir}: ${reason}`);
}

async function prepareSchema(
  source: DataSource,
  place: Place,
  { mayCreate, mayUpgrade }: SchemaRights,
): Promise<string[]> {
  const [{ hasTables }] = await source.query<{ hasTables: boolean }[]>(HAS_TABLES);
  if (hasTables ? mayUpgrade : mayCreate) return migrate(source, { announce: console.error });
  if (!hasTables) {
    const advice = place.databaseUrl ? "the URL, and the role's search_path" : 'the folder';
    throw refusal(place, `it has none of Taba's tables: check ${advice}`);
  }
  if ((await checkSchema(source.manager)).length === source.migrations.length) return [];
  const setting = place.databaseUrl ? 'that DATABASE_URL' : 'that DATA_DIR and no DATABASE_URL';
  throw refusal(
    place,
    `an earlier release made it, so nothing was changed. Use that release's taba, or upgrade it first: run taba migrate with ${setting}, after which the earlier release cannot use it`,
  );
}

/** Opens a database for a command: with no time limit on statements, and closed afterwards. */
export async function withDatabase<T>(
  place: Place,
  work: (database: Database) => Promise<T>,
  rights: SchemaRights = {},
): Promise<T> {
  const { databaseUrl, dataDir } = place;
  if (!databaseUrl && !rights.mayCreate) await requireFolder(dataDir);
  const database = await openDatabase(
    DATABASE_SCHEMA,
    { databaseUrl, dataDir, databasePoolSize: 1 },
    console.error,
    (source) => prepareSchema(source, place, rights),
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
 * Gives a command the services that the API uses. The application is built but never initialised, so no hook runs: it
 * starts no background work, and writes no heartbeat that would hide an outage.
 */
export function withServices<T>(work: (services: INestApplicationContext) => Promise<T>): Promise<T> {
  const settings = new Settings(process.env);
  return withDatabase(settings, async ({ source }) => {
    // Loaded here, since the commands that need no service start sooner without them.
    const [{ NestFactory }, { AppModule }] = await Promise.all([
      import('@nestjs/core'),
      import('../app.module.js'),
    ]);
    const resources = { settings, source, logger: createLogger('info') };
    return work(await NestFactory.create(AppModule.using(resources), { logger: false, abortOnError: false }));
  });
}
