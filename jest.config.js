const project = (displayName, testMatch, more) => ({
  displayName,
  testMatch,
  testEnvironment: '<rootDir>/test/support/environment.js',
  // Types are checked by tsc, on the source alone.
  transform: {
    '\\.ts$': [
      'ts-jest',
      { tsconfig: { module: 'commonjs', moduleResolution: 'bundler' }, diagnostics: false },
    ],
  },
  modulePathIgnorePatterns: ['<rootDir>/dist/', '<rootDir>/bench/', '<rootDir>/test/clients/node_modules/'],
  ...more,
});

const withServers = {
  globalSetup: '<rootDir>/test/support/global-setup.ts',
  globalTeardown: '<rootDir>/test/support/global-teardown.ts',
  setupFilesAfterEnv: ['<rootDir>/test/support/clean-up.ts'],
};

const specsIn = (folder, names) => names.split(' ').map((name) => `<rootDir>/test/${folder}/${name}.spec.ts`);

// End-to-end tests of what the database has no part in: drawing, words, reading requests, limits and the solver.
const SAME_ON_ANY_DATABASE = specsIn(
  'e2e',
  'analysis boards contract curl frames guards languages playing-on requests rules-versions scheduling unreachable-start',
);
// Tests of how moves are written. Their run on a Postgres server goes through PgBouncer, which allows less than it does.
const WRITES = specsIn('e2e', 'clocks events game-writer live play ratings retries tables');
const TWO_INSTANCES = specsIn('system', 'two-instances');

module.exports = {
  // Only a limit on hanging: no test asserts speed.
  testTimeout: 360_000,
  // One more than CI has cores, since a test often waits for a clock.
  maxWorkers: 3,
  testSequencer: '<rootDir>/test/support/sequencer.js',
  // The same kind of count as the service's own processes give, so that scripts/coverage.js can add the two.
  coverageProvider: 'v8',
  projects: [
    project('unit', ['<rootDir>/src/**/*.spec.ts', '<rootDir>/test/contract/*.spec.ts'], {
      testPathIgnorePatterns: ['\\.exhaustive\\.spec\\.ts$'],
    }),
    // Unit tests that solve whole games, or verify thousands of records.
    // A global is slow to reach from inside Jest's sandbox.
    project('exhaustive', ['<rootDir>/src/**/*.exhaustive.spec.ts'], {
      sandboxInjectedGlobals: ['Array', 'Boolean', 'Date', 'Infinity', 'JSON', 'Math', 'Number', 'Object'],
    }),
    // What needs no second run on a Postgres server: the embedded database itself, commands, and the files above.
    project('local', ['<rootDir>/test/local/*.spec.ts', ...SAME_ON_ANY_DATABASE], withServers),
    // On the embedded database, or on the server that TEST_DATABASE_URL names.
    project('e2e', ['<rootDir>/test/e2e/*.spec.ts'], {
      ...withServers,
      testPathIgnorePatterns: [...SAME_ON_ANY_DATABASE, ...WRITES],
    }),
    project('writes', WRITES, withServers),
    // These need the programs that .ci/run installs.
    project('system', ['<rootDir>/test/system/*.spec.ts'], {
      ...withServers,
      testPathIgnorePatterns: TWO_INSTANCES,
    }),
    project('instances', TWO_INSTANCES, withServers),
  ],
};
