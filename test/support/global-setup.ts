import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { QUICK_START, run } from './process';

/** Makes what every server starts from: an embedded database to copy, and the file of module-cache.js. */
export default async function globalSetup() {
  const scratch = (process.env.TABA_TEST_SCRATCH = mkdtempSync(join(tmpdir(), 'taba-test-')));
  const { status, stderr } = await run(process.execPath, [...QUICK_START, join(__dirname, 'warm-up.js')], {
    env: { DATA_DIR: join(scratch, 'template') },
  });
  if (status !== 0) throw new Error(`The tests' database could not be created: ${stderr}`);
}
