import type { DataSource } from 'typeorm';
import { causeOf, codeOf, UserError } from '../errors/user-error';
import { type DatabaseSchema, dataSourceFor } from './connect';
import { migrate, NewerSchema, type UpgradeListener } from './migrate';
import { ServerClient } from './server-client';
import { describeUrl, findEndpoint, reportIgnored, serverPool } from './server-pool';

export interface DatabaseSettings {
  databaseUrl?: string;
  dataDir: string;
  databasePoolSize: number;
  databaseTimeoutMs?: number;
}

export interface Database {
  source: DataSource;
  /** The migrations that opening it applied. */
  migrated: string[];
  close(): Promise<void>;
}

const UNCHECKED_CERTIFICATE =
  "The connection to the database is encrypted, but the server's certificate is not checked: set sslmode=verify-full to check it.";

const NO_SCHEMA = '3F000';

function cannotUse(url: string, error: unknown): UserError {
  const advice =
    codeOf(error) === NO_SCHEMA
      ? ": the role's search_path must name a schema that exists, and that it may use"
      : '';
  return new UserError(`Cannot use the database at ${describeUrl(url)}: ${causeOf(error)}${advice}`);
}

/** Throws unless the server's database has this table. It changes nothing. */
export async function requireTable(url: string, table: string): Promise<void> {
  try {
    const client = await new ServerClient(await findEndpoint(url)).connect();
    const { rowCount } = await client
      .query('SELECT WHERE to_regclass($1) IS NOT NULL', [table])
      .finally(() => client.end());
    if (rowCount === 0)
      throw new Error("it has none of Taba's tables: check the URL, and the role's search_path");
  } catch (error) {
    throw cannotUse(url, error);
  }
}

async function openServer(
  schema: DatabaseSchema,
  url: string,
  settings: DatabaseSettings,
  listener: UpgradeListener,
): Promise<Database> {
  try {
    reportIgnored(url, (message) => listener.announce(message));
    const endpoint = await findEndpoint(url);
    if (endpoint.ssl && !endpoint.ssl.rejectUnauthorized) listener.announce(UNCHECKED_CERTIFICATE);
    const withoutTimeout = await dataSourceFor(schema, serverPool(endpoint, 1)).initialize();
    const migrated = await migrate(withoutTimeout, listener).finally(() => withoutTimeout.destroy());
    const pool = serverPool(endpoint, settings.databasePoolSize, settings.databaseTimeoutMs);
    const source = await dataSourceFor(schema, pool).initialize();
    return { source, migrated, close: () => source.destroy() };
  } catch (error) {
    throw error instanceof NewerSchema ? error : cannotUse(url, error);
  }
}

async function openEmbedded(
  schema: DatabaseSchema,
  folder: string,
  listener: UpgradeListener,
): Promise<Database> {
  // Loaded only when used, because it is large.
  const { EmbeddedPostgres } = await import('./embedded/embedded-postgres.js');
  const postgres = await EmbeddedPostgres.open(folder, (message) => listener.announce(message));
  const source = await dataSourceFor(schema, postgres.pool).initialize();
  const close = (): Promise<void> => source.destroy().finally(() => postgres.close());
  try {
    return { source, migrated: await migrate(source, listener), close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Opens the Postgres server if there is a URL, else the embedded database, and brings its schema up to date. */
export const openDatabase = (
  schema: DatabaseSchema,
  settings: DatabaseSettings,
  announce: (message: string) => void,
  beforeUpgrade?: () => Promise<void>,
): Promise<Database> =>
  settings.databaseUrl
    ? openServer(schema, settings.databaseUrl, settings, { announce, beforeUpgrade })
    : openEmbedded(schema, settings.dataDir, { announce, beforeUpgrade });
