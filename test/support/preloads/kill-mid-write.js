// Preloaded into `taba prune`. It is killed when it has written half of a batch to the archive.
const fs = require('node:fs');

const { writeSync } = fs;

fs.writeSync = (descriptor, data, offset, length, position) => {
  // Only the archive is written at a position.
  if (typeof position !== 'number') return writeSync(descriptor, data, offset, length, position);
  writeSync(descriptor, data, offset, length >> 1, position);
  process.kill(process.pid, 'SIGKILL');
};
