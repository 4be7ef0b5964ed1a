import fs from 'node:fs';
import { join } from 'node:path';
import { type Extension, PGlite, type PGliteOptions } from '@electric-sql/pglite';

/** The part of Emscripten's Node file system that we reach into. */
interface NodeFileSystem {
  NODEFS: { stream_ops: { fsync?: (stream: { nfd?: number }) => number } };
}

const SUCCESS = 0;
const WASI_IO_ERROR = 29;

function syncDescriptor(descriptor: number): void {
  // Windows cannot sync a folder, and does not need to.
  if (process.platform !== 'win32' || fs.fstatSync(descriptor).isFile()) fs.fsyncSync(descriptor);
}

function addFsync(module: unknown): void {
  (module as NodeFileSystem).NODEFS.stream_ops.fsync = ({ nfd }) => {
    try {
      if (nfd !== undefined) syncDescriptor(nfd);
      return SUCCESS;
    } catch {
      return WASI_IO_ERROR;
    }
  };
}

const fsyncExtension: Extension = {
  name: 'fsync',
  setup: (_postgres, options: { preRun?: unknown[] }) =>
    Promise.resolve({ emscriptenOpts: { ...options, preRun: [...(options.preRun ?? []), addFsync] } }),
};

/**
 * Options that make PGlite's commits reach the disk. By default it runs with fsync off (`-F`), and its file
 * system does not implement the call, so these switch it on and supply it.
 */
export const DURABLE: PGliteOptions = {
  startParams: [
    ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
    '-c',
    'wal_sync_method=fsync',
  ],
  extensions: { fsync: fsyncExtension },
};

export function syncPath(path: string): void {
  const descriptor = fs.openSync(path, fs.statSync(path).isFile() ? 'r+' : 'r');
  try {
    syncDescriptor(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

export function syncTree(folder: string): void {
  for (const name of fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }))
    syncPath(join(folder, name));
  syncPath(folder);
}
