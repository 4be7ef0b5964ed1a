// For TypeORM's command line: a database in memory, with every migration applied, to compare the entities with.
require('reflect-metadata');
// It lives for seconds, so optimising its WebAssembly would only cost time.
require('node:v8').setFlagsFromString('--liftoff-only');
const { PGlite } = require('@electric-sql/pglite');
const { dataSourceFor } = require('../dist/src/platform/database/connect');
const { poolOf } = require('../dist/src/platform/database/embedded/socket');
const { migrate } = require('../dist/src/platform/database/migrate');
const { DATABASE_SCHEMA } = require('../dist/src/app/database-schema');

async function migratedSource() {
  const pool = poolOf(await PGlite.create());
  const source = await dataSourceFor(DATABASE_SCHEMA, pool).initialize();
  await migrate(source);
  await source.destroy();
  return dataSourceFor(DATABASE_SCHEMA, pool);
}

module.exports = { source: migratedSource() };
