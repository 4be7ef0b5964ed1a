import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../support/database';
import { ROOT, run } from '../support/process';
import { readText } from '../support/working-copy';

const BENCHMARKS = readText('package.json').match(/bench\/[\w-]+\.js/g);
const benchmark = (file, env?) => run(process.execPath, [join(ROOT, file), '--tiny'], { env });

it.each(BENCHMARKS)('%s finishes at a tiny size, and prints its table', async (file) => {
  expect(await benchmark(file)).toMatchObject({ status: 0, stdout: expect.stringMatching(/\S {3,}\d/) });
});

it("BENCH_PROFILE saves a profile of the service's main thread", async () => {
  const folder = scratchFolder();
  await benchmark('bench/webhooks.js', { BENCH_PROFILE: folder });
  // The name has the date, the time, the process, the thread and a count.
  expect(readdirSync(folder)).toContainEqual(expect.stringMatching(/\.0\.\d+\.cpuprofile$/));
});
