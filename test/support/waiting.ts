import { setTimeout as sleep } from 'node:timers/promises';

export { sleep };

const PATIENCE_MS = 120_000;

/** Polls until `check` gives something truthy. The limit is only there to fail a hung test with a clear message. */
export async function until(check) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const value = await check();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`Still false: ${check}`);
    await sleep(25);
  }
}

export const range = (count, first = 0) => Array.from({ length: count }, (_, index) => first + index);

export const together = (count, task) => Promise.all(range(count).map(task));
