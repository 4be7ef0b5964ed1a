// Preloaded into a server: no solver table is built while the file that HOLD_BUILDS names exists.
const { existsSync } = require('node:fs');
const { isMainThread } = require('node:worker_threads');

const neverChanged = new Int32Array(new SharedArrayBuffer(4));
while (!isMainThread && existsSync(process.env.HOLD_BUILDS)) Atomics.wait(neverChanged, 0, 0, 20);
