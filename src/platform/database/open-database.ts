import type { DataSource } from 'typeorm';
import { causeOf, codeOf, UserError } from '../errors/user-error';
import { type DatabaseSchema, dataSourceFor } from './connect';
import { migrate, NewerSchema } from './migrate';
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

/** Makes sure that a database has this release's schema, or throws. It gives the migrations that it applied. */
export type PrepareSchema = (source: DataSource) => Promise<string[]>;

type Announce = (message: string) => void;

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

async function openServer(
  schema: DatabaseSchema,
  url: string,
  settings: DatabaseSettings,
  announce: Announce,
  prepare: PrepareSchema,
): Promise<Database> {
  try {
    reportIgnored(url, announce);
    const endpoint = await findEndpoint(url, undefined, announce);
    if (endpoint.ssl && !endpoint.ssl.rejectUnauthorized) announce(UNCHECKED_CERTIFICATE);
    const withoutTimeout = await dataSourceFor(schema, serverPool(endpoint, 1)).initialize();
    const migrated = await prepare(withoutTimeout).finally(() => withoutTimeout.destroy());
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
  announce: Announce,
  prepare: PrepareSchema,
): Promise<Database> {
  // Loaded only when used, because it is large.
  const { EmbeddedPostgres } = await import('./embedded/embedded-postgres.js');
  const postgres = await EmbeddedPostgres.open(folder, announce);
  const source = await dataSourceFor(schema, postgres.pool).initialize();
  const close = (): Promise<void> => source.destroy().finally(() => postgres.close());
  try {
    return { source, migrated: await prepare(source), close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Opens the Postgres server if there is a URL, else the embedded database. By default it migrates it. */
export const openDatabase = (
  schema: DatabaseSchema,
  settings: DatabaseSettings,
  announce: Announce,
  prepare: PrepareSchema = (source) => migrate(source, { announce }),
): Promise<Database> =>
  settings.databaseUrl
    ? openServer(schema, settings.databaseUrl, settings, announce, prepare)
    : openEmbedded(schema, settings.dataDir, announce, prepare);
