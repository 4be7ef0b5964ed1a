// Installs and builds, each only if needed, so that `npm start` and `npm test` work on a fresh clone.

// Any Node.js must get as far as this check, so it comes first, and the file uses no new syntax.
const { engines } = require('../package.json');
const [major, minor] = process.versions.node.split('.').map(Number);
// Each part of the range is ^X.Y.0 or >=X.Y.0.
const isSupported = engines.node.split(' || ').some((part) => {
  const [fromMajor, fromMinor] = part.replace(/^\D+/, '').split('.').map(Number);
  return major === fromMajor ? minor >= fromMinor : major > fromMajor && part.startsWith('>=');
});
if (!isSupported) {
  console.error(
    `Taba needs Node.js ${engines.node}, and this is ${process.versions.node}: install the current LTS release.`,
  );
  process.exit(1);
}

const { spawnSync } = require('node:child_process');
const { existsSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const { build, isBuilt } = require('./build');

const root = join(__dirname, '..');
const readJson = (...path) => JSON.parse(readFileSync(join(root, ...path), 'utf8'));

function isInstalled() {
  const { packages } = readJson('package-lock.json');
  return Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies }).every((name) => {
    const folder = `node_modules/${name}`;
    return (
      existsSync(join(root, folder, 'package.json')) &&
      readJson(folder, 'package.json').version === packages[folder].version
    );
  });
}

function install() {
  console.error('Installing dependencies...');
  // The outer npm's own flags, such as --global or --dry-run, reach this one through the environment.
  const flags = '--include=dev --ignore-scripts --no-audit --no-fund --global=false --dry-run=false';
  const { status } = spawnSync(`npm ci ${flags}`, { cwd: root, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status || 1);
}

// `npm ci --omit=dev` runs `prepare` too, and must not get the development tools back for a build that exists.
if (!(process.env.npm_lifecycle_event === 'prepare' && isBuilt())) {
  if (!isInstalled()) install();
  if (!process.argv.includes('--no-build') && !isBuilt()) build();
}
