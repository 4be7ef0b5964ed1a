// Runs the SQL on standard input in an embedded data folder, and prints the rows. A process of its own,
// because Jest's module loader cannot load PGlite.
require('reflect-metadata');
const { readFileSync } = require('node:fs');
const { openDatabase } = require('../../dist/src/platform/database/open-database');
const { DATABASE_SCHEMA } = require('../../dist/src/app/database-schema');

openDatabase(DATABASE_SCHEMA, { dataDir: process.argv[2] }, () => {}).then(async (database) => {
  const outcome = await database.source.query(readFileSync(0, 'utf8')).then(
    (rows) => ({ rows }),
    (error) => ({ error: error.message }),
  );
  await database.close();
  console.log(JSON.stringify(outcome));
});
