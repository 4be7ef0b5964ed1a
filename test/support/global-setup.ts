import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MAIN, preloading, QUICK_START, run } from './process';

/** Makes the embedded database that every server starts from a copy of. */
export default async function globalSetup() {
  const scratch = (process.env.TABA_TEST_SCRATCH = mkdtempSync(join(tmpdir(), 'taba-test-')));
  const { status, stderr } = await run(
    process.execPath,
    [...QUICK_START, ...preloading('skip-syncs.js'), MAIN, 'migrate'],
    {
      env: { DATA_DIR: join(scratch, 'template') },
    },
  );
  if (status !== 0) throw new Error(`The tests' database could not be created: ${stderr}`);
}
