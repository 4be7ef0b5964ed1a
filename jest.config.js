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

/** A test's folder is its feature, and the end of its name says what it needs. */
const specs = (kind, names = '*') =>
  names.split(' ').map((name) => `<rootDir>/test/*/${name}.${kind}.spec.ts`);

// Of the end-to-end tests, those with the most SQL run on a Postgres server too, and those of how moves are written
// run behind PgBouncer.
const ALSO_ON_A_SERVER = specs('e2e', 'pools-and-own-bots append-only-log');
const BEHIND_A_POOLER = [
  ...specs('e2e', 'events-and-webhooks game-writer idempotency-keys'),
  ...specs('system', 'two-instances'),
];

module.exports = {
  // Only a limit on hanging: no test asserts speed.
  testTimeout: 360_000,
  // One more than CI has cores, since a test often waits for a clock.
  maxWorkers: 3,
  testSequencer: '<rootDir>/test/support/sequencer.js',
  // The same kind of count as the service's own processes give, so that scripts/coverage.js can add the two.
  coverageProvider: 'v8',
  projects: [
    project('unit', ['<rootDir>/src/**/*.spec.ts', ...specs('unit')], {
      testPathIgnorePatterns: ['\\.exhaustive\\.spec\\.ts$'],
    }),
    // Unit tests that solve whole games, or verify thousands of records.
    // A global is slow to reach from inside Jest's sandbox.
    project('exhaustive', ['<rootDir>/src/**/*.exhaustive.spec.ts'], {
      sandboxInjectedGlobals: ['Array', 'Boolean', 'Date', 'Infinity', 'JSON', 'Math', 'Number', 'Object'],
    }),
    project('local', specs('local'), withServers),
    // On the embedded database, or on the server that TEST_DATABASE_URL names.
    project('e2e', specs('e2e'), withServers),
    // These need the programs that .ci/run installs.
    project('system', [...specs('system'), ...ALSO_ON_A_SERVER], {
      ...withServers,
      testPathIgnorePatterns: ['/two-instances\\.'],
    }),
    project('pooled', BEHIND_A_POOLER, withServers),
  ],
};
