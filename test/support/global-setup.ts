import { execFileSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Creates one embedded database for the tests to copy, which is much quicker than creating each. */
export default function globalSetup() {
  const scratch = (process.env.TABA_TEST_SCRATCH = mkdtempSync(join(tmpdir(), 'taba-test-')));
  execFileSync(process.execPath, [join(__dirname, 'embedded-query.js'), join(scratch, 'template')], {
    input: 'SELECT 1',
  });
}
