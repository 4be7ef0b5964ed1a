// Preloaded into `taba prune`. Syncing the archive fails whenever it holds any record.
const fs = require('node:fs');

const { fsyncSync } = fs;
const archive = process.argv[process.argv.indexOf('--archive') + 1];

fs.fsyncSync = (descriptor) => {
  const { ino, size } = fs.fstatSync(descriptor);
  if (ino === fs.statSync(archive).ino && size > 0) throw new Error('EIO: i/o error, fsync');
  fsyncSync(descriptor);
};
