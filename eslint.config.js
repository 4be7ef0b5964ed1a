const js = require('@eslint/js');
const globals = require('globals');
const typescript = require('typescript-eslint');

const TESTS = ['test/**', '**/*.spec.ts'];

const NO_SYSTEM_TIME = {
  'no-restricted-syntax': [
    'error',
    {
      selector:
        'NewExpression[callee.name="Date"][arguments.length=0], MemberExpression[object.name="Date"][property.name="now"]',
      message: 'Ask the injected Clock, or take the time as an argument.',
    },
  ],
};

const PURE = {
  'no-restricted-globals': ['error', 'process', 'fetch', 'crypto', 'setTimeout', 'performance', 'console'],
  'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
};

module.exports = typescript.config(
  { ignores: ['**/dist/', '**/node_modules/', '.data/', 'coverage/', 'client/src/generated.ts'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['**/*.js'], languageOptions: { sourceType: 'commonjs' } },
  {
    files: ['**/*.{ts,mts,tsx}'],
    ignores: TESTS,
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: TESTS.map((pattern) => [pattern, '**/*.ts']),
    extends: [typescript.configs.recommended],
    languageOptions: { globals: globals.jest },
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  { files: ['src/**/*.ts'], ignores: [...TESTS, 'src/platform/clock.ts'], rules: NO_SYSTEM_TIME },
  { files: ['src/{engine,solver}/**/*.ts'], ignores: TESTS, rules: PURE },
);
