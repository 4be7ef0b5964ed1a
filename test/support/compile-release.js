// Compiles the release in the folder given as an argument, a file at a time and without checking types.
// A process of its own, because TypeScript is several times slower inside Jest's sandbox.
const { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } = require('node:fs');
const { dirname, join } = require('node:path');
const { transpileModule } = require('typescript');

process.chdir(process.argv[2]);
const compilerOptions = {
  ...JSON.parse(readFileSync('tsconfig.json', 'utf8')).compilerOptions,
  module: 'commonjs',
  sourceMap: false,
};
// For the JSON files among the sources.
cpSync('src', 'dist/src', { recursive: true, filter: (path) => !path.endsWith('.ts') });
for (const file of readdirSync('.', { recursive: true }).filter((name) =>
  /(?<!\.spec|\.d)\.ts$/.test(name),
)) {
  const output = join('dist', file.replace(/ts$/, 'js'));
  mkdirSync(dirname(output), { recursive: true });
  writeFileSync(output, transpileModule(readFileSync(file, 'utf8'), { compilerOptions }).outputText);
}
