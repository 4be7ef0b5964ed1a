import { rmSync } from 'node:fs';

export default function globalTeardown() {
  rmSync(process.env.TABA_TEST_SCRATCH, { recursive: true, force: true });
}
