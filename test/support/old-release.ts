import { execFileSync, spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './database';
import { launch, ROOT } from './process';
import { untilReady } from './server';

const SOURCES = ['src', 'migrations', 'package.json', 'tsconfig.json'];

function build(commit) {
  const archive = spawnSync('git', ['archive', commit, ...SOURCES], { cwd: ROOT, maxBuffer: 2 ** 28 });
  if (archive.status !== 0)
    throw new Error(
      `This test runs the released commit ${commit}, so it needs a full git clone: try git fetch --unshallow. ${archive.error ?? archive.stderr}`,
    );
  const folder = scratchFolder();
  execFileSync('tar', ['-x', '-C', folder], { input: archive.stdout });
  execFileSync(process.execPath, [join(__dirname, 'compile-release.js'), folder]);
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  return folder;
}

/** Starts a released commit, built from git's history against today's packages, and without its web page. */
export async function startOldRelease(commit, env) {
  const running = launch(process.execPath, [join(build(commit), 'dist/src/main.js')], {
    env: { PORT: '0', RATE_LIMIT_PER_MINUTE: '0', SOLVER_PRELOAD: 'false', ...env },
  });
  return { ...running, url: await untilReady(running) };
}
