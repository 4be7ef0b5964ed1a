import 'reflect-metadata';
import { join } from 'node:path';
import { Test } from '@nestjs/testing';
import pino from 'pino';
import { dataSourceFor } from '../../src/platform/database/connect';
import { poolOf } from '../../src/platform/database/embedded/socket';
import { migrate } from '../../src/platform/database/migrate';
import { PeriodicTasks } from '../../src/platform/jobs/periodic-tasks';
import { PlatformModule } from '../../src/platform/platform.module';
import { Settings } from '../../src/platform/settings/settings';
import { DATABASE_SCHEMA } from '../../src/app/database-schema';
import { GamesModule } from '../../src/games/games.module';
import { newDatabase } from './database';
import { defer } from './deferred';

// Jest's sandbox cannot load an ES module.
jest.mock('jose', () => globalThis.requireShared('jose'));

async function poolFor({ folder, env }) {
  if (!folder) return { connectionString: env.DATABASE_URL };
  const postgres = await globalThis.PGlite.create(join(folder, 'postgres'));
  defer(() => postgres.close());
  return poolOf(postgres);
}

/** The store in this process, on a real database, with no background work. It needs pglite-environment.js. */
export async function openStore() {
  const source = await dataSourceFor(DATABASE_SCHEMA, await poolFor(await newDatabase())).initialize();
  defer(() => source.destroy());
  await migrate(source);
  const resources = { settings: new Settings({}), logger: pino({ level: 'silent' }), source };
  const store = await Test.createTestingModule({
    imports: [PlatformModule.using(resources), GamesModule],
  }).compile();
  defer(() => store.get(PeriodicTasks).stop());
  return store;
}
