// Preloaded to make the service a later release, which has one more migration. While the file TABA_TEST_HOLD_FILE
// exists, that migration runs one statement after another.
require('reflect-metadata');
const { existsSync } = require('node:fs');
const { DATABASE_SCHEMA } = require('../../../dist/src/app/database-schema');

class NextRelease9999999999999 {
  async up(runner) {
    await runner.query('UPDATE players SET name = name');
    while (existsSync(process.env.TABA_TEST_HOLD_FILE ?? '')) await runner.query('SELECT pg_sleep(0.02)');
  }
}

DATABASE_SCHEMA.migrations.push(NextRelease9999999999999);
