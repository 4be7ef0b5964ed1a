// Preloaded into a server whose embedded database is thrown away, and so need not wait for the disk.
require('node:fs').fsyncSync = () => {};
