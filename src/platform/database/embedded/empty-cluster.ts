// Postgres's initdb makes the files of an empty database, called a cluster. In PGlite that takes more memory than a
// small host has, so the build runs it and packs the result, and a first start only unpacks that.
import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { promisify } from 'node:util';
import { gunzipSync, gzipSync } from 'node:zlib';

export const PACKED_CLUSTER = join(__dirname, 'empty-cluster.json');

/** Each path, after its folder's, with its gzipped bytes in base64, or null for a folder. npm would drop empty folders. */
type PackedFiles = [path: string, contents: string | null][];

/** In a child process, because the server would never get all of the memory back. */
export async function writeEmptyCluster(folder: string): Promise<void> {
  // It runs once and briefly, so optimising its WebAssembly would only cost time.
  await promisify(execFile)(process.execPath, [
    '--liftoff-only',
    join(__dirname, 'create-cluster.js'),
    folder,
  ]).catch((error: Error & { stdout?: string; signal?: string }) => {
    throw new Error(`it could not be created (${error.stdout?.trim() || error.signal || 'initdb failed'})`);
  });
}

export function packCluster(folder: string): string {
  const files: PackedFiles = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .sort()
    .map((name) => {
      const path = join(folder, name);
      const contents = statSync(path).isFile() ? gzipSync(readFileSync(path)).toString('base64') : null;
      return [name.replaceAll(sep, '/'), contents];
    });
  return JSON.stringify(files);
}

export function unpackCluster(folder: string): void {
  mkdirSync(folder, { mode: 0o700 });
  for (const [name, contents] of JSON.parse(readFileSync(PACKED_CLUSTER, 'utf8')) as PackedFiles) {
    const path = join(folder, name);
    if (contents === null) mkdirSync(path, { mode: 0o700 });
    else writeFileSync(path, gunzipSync(Buffer.from(contents, 'base64')), { mode: 0o600 });
  }
}
