// Preloaded into `taba prune`. It is killed when it has written half of its second batch to the archive.
const fs = require('node:fs');

const { writeSync } = fs;
let batches = 0;

fs.writeSync = (descriptor, data, offset, length, position) => {
  // Only the archive is written at a position.
  if (typeof position !== 'number' || ++batches < 2)
    return writeSync(descriptor, data, offset, length, position);
  writeSync(descriptor, data, offset, length >> 1, position);
  process.kill(process.pid, 'SIGKILL');
};
