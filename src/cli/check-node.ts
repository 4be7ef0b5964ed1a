// Exits unless Node.js is in the range of `engines`. It must load on any Node.js, so it uses no package, no new syntax
// and no "node:" prefix. scripts/setup.js makes the same check, before anything is installed or compiled.
import { readFileSync } from 'fs';

const { engines } = JSON.parse(readFileSync(`${__dirname}/../../../package.json`, 'utf8')) as {
  engines: { node: string };
};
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
