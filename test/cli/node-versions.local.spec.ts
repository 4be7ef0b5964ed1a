import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { satisfies } from 'semver';
import { MAIN, preloading, ROOT, run } from '../support/process';

const readJson = (name) => JSON.parse(readFileSync(join(ROOT, name), 'utf8'));
const range = readJson('package.json').engines.node;

it("the range of Node.js in engines is the dependencies' own", () => {
  const ranges = Object.entries(readJson('package-lock.json').packages).flatMap(
    ([path, { engines, optional }]) => (path && !optional && engines?.node ? [engines.node] : []),
  );
  const versions = Array.from(
    { length: 15 * 30 },
    (_, index) => `${16 + Math.floor(index / 30)}.${index % 30}.0`,
  );
  expect(versions.filter((version) => satisfies(version, range))).toEqual(
    versions.filter((version) => ranges.every((each) => satisfies(version, each))),
  );
});

describe.each([
  ['the taba command', [MAIN, '--version']],
  ['the step before npm start', [join(ROOT, 'scripts/setup.js'), '--no-build']],
])('%s', (_name, args) => {
  const on = (version) =>
    run(process.execPath, [...preloading('node-version.js'), ...args], { env: { TABA_TEST_NODE: version } });

  it.each(['18.20.8', '20.18.3', '21.7.3', '22.11.0', '23.11.0', '24.10.0'])(
    'refuses %s in one line',
    async (version) => {
      expect(await on(version)).toEqual({
        status: 1,
        stdout: '',
        stderr: `Taba needs Node.js ${range}, and this is ${version}: install the current LTS release.\n`,
      });
    },
  );

  it.each(['20.19.0', '22.13.0', '24.11.0', '25.0.0'])('runs on %s', async (version) => {
    expect(await on(version)).toMatchObject({ status: 0, stderr: '' });
  });
});
