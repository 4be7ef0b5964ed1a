// Rewrites the generated files: the contract's example answers, openapi.yaml and docs/rules.md.
//
//   node scripts/generate.js              builds, writes them, and builds again with them
//   node scripts/generate.js --no-build   writes them from the dist/ that is there
//   node scripts/generate.js --check      writes nothing, and fails if one is stale
const { execFileSync } = require('node:child_process');
const { copyFileSync, readFileSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { parseArgs } = require('node:util');

const root = join(__dirname, '..');
const EXAMPLES = 'src/app/docs/recorded-answers.json';
const flags = parseArgs({ options: { check: { type: 'boolean' }, 'no-build': { type: 'boolean' } } }).values;

const node = (script) =>
  execFileSync(process.execPath, [script], {
    cwd: root,
    encoding: 'utf8',
    maxBuffer: Infinity,
    stdio: ['ignore', 'pipe', 'inherit'],
  });

function build() {
  if (!flags.check && !flags['no-build']) node('scripts/setup.js');
}

function generate(file, script) {
  const text = node(script);
  if (!flags.check) return writeFileSync(join(root, file), text);
  if (text === readFileSync(join(root, file), 'utf8')) return;
  console.error(`${file} is stale: run npm run generate`);
  process.exitCode = 1;
}

try {
  build();
  generate(EXAMPLES, 'scripts/examples/record.js');
  // The contract is printed from dist/. Copying the one file there saves a build.
  if (!flags.check) copyFileSync(join(root, EXAMPLES), join(root, 'dist', EXAMPLES));
  generate('openapi.yaml', 'dist/src/cli/print-openapi.js');
  generate('docs/rules.md', 'scripts/print-rules.js');
  build();
} catch (error) {
  // A script that failed has already said why.
  console.error(error.message);
  process.exitCode = 1;
}
