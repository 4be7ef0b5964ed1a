// Runs all but the system tests, or those that the arguments pick, and reports the lines of src that they ran:
// in Jest itself, and in every process of the service that a test started.
const { spawnSync } = require('node:child_process');
const { existsSync, readFileSync, rmSync } = require('node:fs');
const { join, sep } = require('node:path');
const { Report } = require('c8');

const root = join(__dirname, '..');
const folder = join(root, 'coverage');
const [fromJest, fromService] = ['jest', 'service'].map((name) => join(folder, name));

async function main() {
  rmSync(folder, { recursive: true, force: true });
  const { status } = spawnSync(
    process.execPath,
    [
      require.resolve('jest/bin/jest'),
      ...process.argv.slice(2),
      '--ignoreProjects=system',
      '--ignoreProjects=instances',
      '--coverage',
      '--coverageReporters=json',
      `--coverageDirectory=${fromJest}`,
    ],
    { cwd: root, stdio: 'inherit', env: { ...process.env, TABA_TEST_COVERAGE: fromService } },
  );

  const report = Report({
    tempDirectory: existsSync(fromService) ? fromService : folder,
    reportsDirectory: folder,
    reporter: ['text', 'html', 'json-summary'],
    include: ['dist/src/**'],
    exclude: [],
    mergeAsync: true,
  });
  const lines = await report.getCoverageMapFromAllCoverageFiles();
  lines.merge(JSON.parse(readFileSync(join(fromJest, 'coverage-final.json'), 'utf8')));
  lines.filter((file) => file.startsWith(join(root, 'src') + sep));
  await report.run();
  for (const raw of [fromJest, fromService]) rmSync(raw, { recursive: true, force: true });
  process.exitCode = status ?? 1;
}

main();
