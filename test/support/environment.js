// Jest loads every module again for each test file, in a sandbox where code runs slowly. What a test loads with
// `requireShared` is outside it, and loads once for all the files of a worker. Paths start from this folder.
const { TestEnvironment } = require('jest-environment-node');

module.exports = class extends TestEnvironment {
  async setup() {
    await super.setup();
    this.global.requireShared = require;
  }
};
