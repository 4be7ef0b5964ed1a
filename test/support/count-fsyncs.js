// Preloaded into a server to print a line for each sync to disk.
const fs = require('node:fs');

const { fsyncSync } = fs;
fs.fsyncSync = (descriptor) => {
  fsyncSync(descriptor);
  fs.writeSync(2, 'fsync\n');
};
