// Preloaded to make the service a later release, which has one more migration. While the file TABA_TEST_HOLD_FILE
// exists, that migration blocks the main thread, as a long statement of the embedded database does.
require('reflect-metadata');
const { existsSync } = require('node:fs');
const { DATABASE_SCHEMA } = require('../../../dist/src/app/database-schema');

class NextRelease9999999999999 {
  async up(runner) {
    await runner.query('UPDATE players SET name = name');
    const nothing = new Int32Array(new SharedArrayBuffer(4));
    while (existsSync(process.env.TABA_TEST_HOLD_FILE ?? '')) Atomics.wait(nothing, 0, 0, 20);
  }
}

DATABASE_SCHEMA.migrations.push(NextRelease9999999999999);
