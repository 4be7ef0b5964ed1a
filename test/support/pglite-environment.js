// A Jest environment that lends a test PGlite, which Jest's own module loader cannot load.
const { PGlite } = require('@electric-sql/pglite');
const TestEnvironment = require('./environment');

module.exports = class extends TestEnvironment {
  async setup() {
    await super.setup();
    this.global.PGlite = PGlite;
  }
};
