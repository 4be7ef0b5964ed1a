// Preloaded into a server. Each answer's X-Synced header lists the marks that had by then been written to a file,
// and that file synced.
const fs = require('node:fs');
const { ServerResponse } = require('node:http');

const { fsyncSync, writeSync } = fs;
const { writeHead } = ServerResponse.prototype;
const written = new Map();
const synced = new Set();

fs.writeSync = (descriptor, data, ...rest) => {
  if (typeof data !== 'string') {
    const [offset = 0, length = data.byteLength] = rest;
    const marks = Buffer.from(data.buffer, data.byteOffset + offset, length)
      .toString('latin1')
      .match(/mark-\d+-/g);
    if (marks) written.set(descriptor, [...(written.get(descriptor) ?? []), ...marks]);
  }
  return writeSync(descriptor, data, ...rest);
};

fs.fsyncSync = (descriptor) => {
  fsyncSync(descriptor);
  for (const mark of written.get(descriptor) ?? []) synced.add(mark);
  written.delete(descriptor);
};

ServerResponse.prototype.writeHead = function (...args) {
  this.setHeader('X-Synced', [...synced].join());
  return writeHead.apply(this, args);
};
